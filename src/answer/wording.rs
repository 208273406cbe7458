//! A judgement in words.

use super::diagnosis;
use super::error::ErrorKind;
use super::judge::{Judgement, Outcome};
use super::naming::Naming;
use super::numbers::{are, count, grouped, listed};
use super::paste::{Fault, Paste, RawBoard, Remark, Role};
use crate::{Conflict, Line, Size, published};

/// A sentence names at most this many skipped lines.
const MAX_NAMED: usize = 4;
/// How the headline and the verdict of a whole answer start.
pub const COMPLETE: &str = "Correct and complete";

/// Such as "4 boards, n=6, columns counted from 1".
pub fn reading(paste: &Paste) -> String {
    format!("{}, n={}, {}", count(paste.len() as u64, "board"), paste.n(), paste.format)
}

pub fn remark(remark: Remark) -> String {
    let (before, line, after) = match remark {
        Remark::ExpectedSkipped { line } => {
            ("only your output was read, not the expected answer from line ", line, "")
        }
        Remark::SecondPrinting { line } => {
            ("a second printing of the boards, from line ", line, ", agrees with the first")
        }
        Remark::TraceSkipped { line } => {
            ("what looks like a trace of the search, from line ", line, ", was not read")
        }
        Remark::OtherSize { n } => (
            "a list's first number may be a queen, a counter or an unused slot: if this n is wrong, choose n=",
            n as u32,
            "",
        ),
        Remark::EllipsisFilled => return "\"…\" was read as the dots that fill its row".into(),
        Remark::SizeAssumed => return "the text does not show n, so the page's was used".into(),
    };
    format!("{before}{line}{after}")
}

/// Such as "lines 1 and 3 were skipped", since a verdict is only about the rest.
pub fn skipped(paste: &Paste) -> Option<String> {
    let lines = || paste.lines_that_are(&[Role::Skipped]);
    let all = lines().count();
    let mut named = Vec::from_iter(lines().take(MAX_NAMED).map(|line| line.to_string()));
    if all > MAX_NAMED {
        named = paste.notable_lines.iter().take(MAX_NAMED - 1).map(u32::to_string).collect();
        named.push(format!("{} more", grouped((all - named.len()) as u64)));
    }
    match all {
        0 => None,
        1 => Some(format!("line {} was skipped", named[0])),
        _ => Some(format!("lines {} were skipped", listed(&named, "and"))),
    }
}

/// The start of a sentence. The variable in "n=8" keeps its case.
pub fn capitalised(words: &str) -> String {
    let mut sentence = String::from(words);
    if let Some(first) = sentence.get_mut(..1).filter(|_| !words.starts_with("n=")) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// A few words on the whole answer.
pub fn headline(judgement: &Judgement) -> String {
    let Judgement { paste, invalid, repeated, .. } = judgement;
    match paste.len() {
        0 if judgement.paste.is_total_alone() => match judgement.total_agrees() {
            Some(true) => "The total is right".into(),
            Some(false) => "The total is wrong".into(),
            None => "The total was not checked".into(),
        },
        0 if judgement.outcome() == Outcome::Complete => format!("{COMPLETE}: no boards"),
        _ if judgement.outcome() == Outcome::Complete => match paste.stated {
            Some(_) => format!("{COMPLETE} boards, right total"),
            None => format!("{COMPLETE} boards"),
        },
        _ if judgement.is_complete() => "Right boards, wrong total".into(),
        0 => "No boards".into(),
        1 if *invalid == 1 => "Not a solution".into(),
        _ if *invalid > 0 => count(*invalid as u64, "invalid board"),
        _ if *repeated > 0 => count(*repeated as u64, "repeated board"),
        _ if judgement.is_success() => "This is a solution".into(),
        _ if judgement.outcome() == Outcome::Wrong => "The total is wrong".into(),
        boards
            if judgement.outcome() == Outcome::Some && judgement.total_agrees() == Some(true) =>
        {
            count(boards as u64, "correct board") + " and the right total"
        }
        boards => match judgement.missing_count() {
            Some(missing) => {
                format!("{} correct, {} missing", grouped(boards as u64), grouped(missing))
            }
            None => count(boards as u64, "correct solution"),
        },
    }
}

/// The result in full sentences.
pub fn verdict(judgement: &Judgement, naming: Naming) -> String {
    let verdict = on_the_answer(judgement, naming);
    match judgement.paste.line_in_doubt(&ErrorKind::Crashed) {
        Some(line) => format!("{verdict} Line {line} also reports a crash or an error."),
        None => verdict,
    }
}

fn on_the_answer(judgement: &Judgement, naming: Naming) -> String {
    let Some(total) = on_the_total(judgement) else { return on_the_boards(judgement, naming) };
    match judgement.outcome() {
        _ if judgement.paste.is_total_alone() => total,
        Outcome::Wrong if judgement.is_complete() && judgement.paste.len() > 0 => {
            format!("The boards are every solution, each exactly once. {total}")
        }
        Outcome::Wrong if judgement.is_complete() => total,
        Outcome::Some if judgement.total_agrees() == Some(true) => format!(
            "{} {total} That is all that some judges ask for; a full answer lists every board.",
            tally(judgement)
        ),
        _ => format!("{} {total}", on_the_boards(judgement, naming)),
    }
}

/// Such as "92 solutions".
fn all_solutions(judgement: &Judgement) -> String {
    match judgement.total {
        Some(0) => "no solution".into(),
        Some(total) => count(total, "solution"),
        None => "millions of solutions".into(),
    }
}

/// What there is to say of the text's total. A pass of the boards alone says that it is no more.
fn on_the_total(judgement: &Judgement) -> Option<String> {
    let n = judgement.paste.n();
    let Some(stated) = judgement.paste.stated else {
        let boards_pass = judgement.is_complete() && judgement.paste.len() > 0;
        return boards_pass.then(|| "No total was read.".into());
    };
    let truth = match judgement.published {
        Some(total) => format!("the published total for n={n} is {}", grouped(total)),
        None => format!("n={n} has {}", all_solutions(judgement)),
    };
    let says = grouped(stated);
    Some(match judgement.total_agrees() {
        Some(true) if judgement.is_complete() && !judgement.paste.is_total_alone() => {
            format!("The total of {says} is right too.")
        }
        _ if judgement.outcome() == Outcome::One && stated == 1 => return None,
        Some(true) => format!("The total is right: {truth}."),
        Some(false) => {
            let other =
                diagnosis::other_size(judgement).map_or(String::new(), |other| format!(" {other}"));
            format!("The total is wrong: it says {says}, but {truth}.{other}")
        }
        None => {
            let has_total = |&n: &usize| Size::new(n).ok().and_then(published::solutions).is_some();
            let last = (1..n).rfind(has_total)?;
            format!("The total of {says} was not checked: our table, from OEIS, ends at n={last}.")
        }
    })
}

fn on_the_boards(judgement: &Judgement, naming: Naming) -> String {
    let n = judgement.paste.n();
    let solutions = all_solutions(judgement);
    match (judgement.paste.len(), judgement.is_complete()) {
        (0, true) => format!("{COMPLETE}: n={n} has no solution."),
        (1, true) => format!("{COMPLETE}: the board is the only solution for n={n}."),
        (2, true) => {
            format!("{COMPLETE}: the boards are both solutions for n={n}, each exactly once.")
        }
        (_, true) => {
            format!("{COMPLETE}: the boards are all {solutions} for n={n}, each exactly once.")
        }
        (0, false) => format!("The answer has no boards, but n={n} has {solutions}."),
        (1, false) if judgement.correct == 1 => {
            let others = match judgement.total {
                Some(total) => {
                    format!("{} of the {} for n={n}", grouped(total - 1), grouped(total))
                }
                None => "millions".into(),
            };
            let remark = match judgement.paste.line_in_doubt(&ErrorKind::ReportsFailure) {
                Some(line) => format!("But line {line} reports a failure."),
                None if judgement.paste.are_more_expected => "But more were expected.".into(),
                None => "That is right for a program meant to find one.".into(),
            };
            format!(
                "This is a solution: no two queens attack each other. {remark} If all were wanted, {others} would be missing."
            )
        }
        (1, false) => {
            format!("This board is not a solution. {}", reason(&judgement.paste.board(0), naming))
        }
        _ => {
            let missing = match (judgement.total, judgement.missing_count()) {
                (Some(0), _) => format!("There is no solution for n={n}."),
                (_, Some(0)) => "No solution is missing.".into(),
                (Some(1), _) => "The only solution is missing.".into(),
                (_, Some(missing)) => {
                    format!("Of the {solutions} for n={n}, {} missing.", are(missing))
                }
                (_, None) => format!("There are millions more solutions for n={n}."),
            };
            format!("{} {missing}", tally(judgement))
        }
    }
}

/// How many boards are correct, invalid and repeated.
fn tally(judgement: &Judgement) -> String {
    let Judgement { correct, invalid, repeated, .. } = *judgement;
    let boards = judgement.paste.len() as u64;
    let all = if boards == 2 { "Both".into() } else { format!("All {}", grouped(boards)) };
    if boards == 1 {
        return "The board is a solution.".into();
    } else if judgement.has_only_solutions() {
        return format!("{all} boards are solutions.");
    } else if correct == 0 {
        return format!("{all} boards are invalid.");
    }
    let mut sentence = format!("Of {} boards, {} correct", grouped(boards), are(correct as u64));
    if invalid > 0 {
        let joint = if repeated > 0 { "," } else { " and" };
        sentence += &format!("{joint} {} invalid", are(invalid as u64));
    }
    if repeated > 0 {
        let repeats = if repeated == 1 { "a repeat" } else { "repeats" };
        sentence += &format!(" and {} {repeats}", are(repeated as u64));
    }
    sentence + "."
}

/// Why one board is not a solution.
pub fn reason(board: &RawBoard, naming: Naming) -> String {
    let n = naming.n;
    let [row, column] = naming.axes();
    match (board.fault, board.conflict()) {
        (Some(Fault::OffBoard { row }), _) => {
            format!("The queen in {} is off the board.", naming.row(row))
        }
        (Some(Fault::ListedTwice { row }), _) => {
            format!("The queen in {} is listed twice.", naming.row(row))
        }
        (Some(Fault::TooLong { len }), _) => {
            format!("It lists {} queens for {n} rows.", grouped(len as u64))
        }
        (None, Some(Conflict { from, to, line })) => {
            let line = match line {
                Line::Row => row,
                Line::Column => column,
                Line::Diagonal | Line::AntiDiagonal => "diagonal",
            };
            let [from, to] = [from, to].map(|square| naming.square(square));
            format!("The queens at {from} and {to} attack each other along a {line}.")
        }
        (None, None) if board.is_empty() => "It has no queens.".into(),
        (None, None) => {
            let queens = board.queens().len();
            let empty = naming.row(board.rows.iter().take_while(|&&queens| queens != 0).count());
            format!("It is unfinished, with {queens} of {n} queens: {empty} has none.")
        }
    }
}
