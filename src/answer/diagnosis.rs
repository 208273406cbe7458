//! Why an answer is wrong, in words: what its boards show, and the bugs that reproduce it.
//!
//! Different bugs print the same text, so a cause is never more than likely.

use super::causes::{Cause, MAX_REPRODUCED};
use super::judge::{Judgement, Outcome};
use super::naming::Naming;
use super::numbers::{grouped, listed};
use super::paste::Paste;
use super::symptoms::{Attacks, Edge, Symptom};
use crate::attacks::bits;
use crate::{Bug, Line, Size, published};

/// What a program with this bug does wrong, and how to mend it.
pub fn cause(Cause { bug, is_transposed }: Cause) -> [&'static str; 2] {
    match bug {
        Bug::NoColumn if is_transposed => [
            "The program goes column by column, and rows are not checked",
            "refuse a square whose row already has a queen.",
        ],
        Bug::NeighboursOnly if is_transposed => [
            "Diagonals are checked only between neighbouring columns",
            "compare each new queen with all those to its left.",
        ],
        Bug::NoUndo if is_transposed => [
            "A queen's row and diagonals stay marked after she is taken back",
            "undo each mark after the recursive call.",
        ],
        Bug::EarlyBaseCase if is_transposed => [
            "The search stops at column n − 1, before the last queen is placed",
            "a board is full only when column equals n.",
        ],
        Bug::FromOne if is_transposed => {
            ["The loop over rows starts at 1, so row 0 is never tried", "start it at 0."]
        }
        _ => row_by_row(bug),
    }
}

fn row_by_row(bug: Bug) -> [&'static str; 2] {
    match bug {
        Bug::NoColumn => {
            ["Columns are not checked", "refuse a square whose column already has a queen."]
        }
        Bug::NoDiagonal => [
            "The diagonal that runs down to the right (\\) is not checked",
            "also refuse a square with the same row − column as an earlier queen.",
        ],
        Bug::NoAntiDiagonal => [
            "The diagonal that runs down to the left (/) is not checked",
            "also refuse a square with the same row + column as an earlier queen.",
        ],
        Bug::NoDiagonals => [
            "Diagonals are not checked",
            "also refuse a square with the same row − column, or the same row + column, as an earlier queen.",
        ],
        Bug::NeighboursOnly => [
            "Diagonals are checked only between neighbouring rows",
            "compare each new queen with all those above it.",
        ],
        Bug::AbsDiagonal => [
            "abs(row − column) gives two diagonals the same number",
            "that refuses safe squares, so drop the abs, and add n − 1 if you need an index.",
        ],
        Bug::SharedSet => [
            "Both directions of diagonal share one set",
            "that refuses safe squares, so keep row − column and row + column in a set each.",
        ],
        Bug::NoUndo => [
            "A queen's column and diagonals stay marked after she is taken back",
            "undo each mark after the recursive call.",
        ],
        Bug::QueenLeft => [
            "A queen's lines are freed, but she stays on the board or in the list",
            "take her off after the recursive call too.",
        ],
        Bug::NotCopied => [
            "The board is saved without being copied",
            "every entry shows how the search left it, so save a copy.",
        ],
        Bug::FirstOnly => {
            ["The search stops at its first solution", "to find them all, record it and carry on."]
        }
        Bug::EarlyBaseCase => [
            "The search stops at row n − 1, before the last queen is placed",
            "a board is full only when row equals n.",
        ],
        Bug::FromOne => {
            ["The loop over columns starts at 1, so column 0 is never tried", "start it at 0."]
        }
    }
}

/// Whether the output is so short that countless bugs give it, and the known ones are examples.
fn says_too_little(judgement: &Judgement) -> bool {
    let paste = &judgement.paste;
    judgement.outcome() == Outcome::Wrong
        && paste.len() == 0
        && paste.stated.is_none_or(|total| total < 2)
        && paste.blank_lines < 2
}

/// Whether a total is all that speaks for the causes, since no board that is shown is wrong.
fn rests_on_total(judgement: &Judgement) -> bool {
    let Judgement { paste, causes, .. } = judgement;
    !causes.matches.is_empty()
        && judgement.has_only_solutions()
        && paste.stated.is_some_and(|total| total > paste.len() as u64)
}

/// Whether bugs other than the causes may well give the same output.
pub fn are_causes_examples(judgement: &Judgement) -> bool {
    says_too_little(judgement) || rests_on_total(judgement)
}

/// A likely cause that the boards show, though none of the known programs has it.
pub fn shown_cause(judgement: &Judgement) -> Option<&'static str> {
    match judgement.symptom.as_ref()? {
        Symptom::EqualRows => Some(
            "All the rows are alike, so they are probably one list, as in [['.'] * n] * n: make a new list for each row.",
        ),
        Symptom::OffBoard => Some(
            "A queen is off the board, so the loop over columns probably runs too far, as with col <= n: check its bound.",
        ),
        _ => None,
    }
}

/// What can be said besides the causes themselves, which follow it.
pub fn advice(judgement: &Judgement, naming: Naming) -> Option<String> {
    let Judgement { paste, causes, .. } = judgement;
    let other_size = causes.telling_size.filter(|&(n, _)| n != paste.n());
    if says_too_little(judgement) {
        let output = match paste.stated.filter(|_| paste.is_total_alone()) {
            Some(total) => format!("A total of {total}"),
            None => "An empty answer".into(),
        };
        let or_run =
            other_size.map_or(String::new(), |(n, _)| format!(" Run your program with n={n} too."));
        let examples = if causes.matches.is_empty() { "" } else { " These are only examples:" };
        return Some(format!(
            "{output} fits countless bugs, and this output cannot tell them apart. Print the row and column of each queen as it is placed, and of each one taken back, and find the first that you would not have made.{or_run}{examples}"
        ));
    }
    if rests_on_total(judgement) {
        let bugs = match causes.matches.len() {
            1 => "Here is one bug that gives this total".into(),
            several => format!("Here are {several} bugs that each give this total"),
        };
        return Some(format!(
            "A total alone cannot prove a cause: print every board to learn more. {bugs}, though yours may be another:"
        ));
    }
    let on_causes = match (causes.matches.len(), other_size) {
        (0, _) => None,
        (1, _) => Some(
            "A program with this bug prints exactly this, though yours may have another.".into(),
        ),
        (several, size) => {
            let which = |are_all| if are_all { "them" } else { "some of them" };
            let or_run = size.map_or(String::new(), |(n, all)| {
                format!(" Run it with n={n} to tell {} apart.", which(all))
            });
            Some(format!(
                "A program with any of these {several} bugs prints exactly this, though yours may have another.{or_run}"
            ))
        }
    };
    let sentences = [on_the_boards(judgement, naming), rival_size(paste), on_causes];
    let sentences = Vec::from_iter(sentences.into_iter().flatten());
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn on_the_boards(judgement: &Judgement, naming: Naming) -> Option<String> {
    let Judgement { paste, causes, .. } = judgement;
    let is_wrong = judgement.invalid > 0 || judgement.total_agrees() == Some(false);
    match &judgement.symptom {
        Some(found) => symptom(found, naming),
        None if is_wrong && paste.n() > MAX_REPRODUCED && paste.len() != 1 => Some(format!(
            "Common bugs are recognised up to n={MAX_REPRODUCED}: check the output for a smaller n."
        )),
        None if judgement.correct == 0 && judgement.invalid > 1 && causes.matches.is_empty() => Some(
            "No common bug gives these boards, so the text may have been misread: compare them with what your program printed.".into(),
        ),
        None => None,
    }
}

/// Two bugs print the same lists, each at its own n.
fn rival_size(paste: &Paste) -> Option<String> {
    let n = paste.rival_size?;
    let bug = if n < paste.n() {
        "the loop over columns probably runs one too far"
    } else {
        "the search probably stops a row early"
    };
    Some(format!("The lists fit n={n} too: if that is your n, {bug}."))
}

/// Where a wrong total is that of another n, a sentence that says so.
pub fn other_size(judgement: &Judgement) -> Option<String> {
    let is_wrong = judgement.total_agrees() == Some(false) && judgement.paste.len() == 0;
    let stated = judgement.paste.stated.filter(|_| is_wrong)?;
    let has_total = |&n: &usize| Size::new(n).ok().and_then(published::solutions) == Some(stated);
    let sizes = Vec::from_iter((1..=Size::MAX).filter(has_total).map(|n| format!("n={n}")));
    (!sizes.is_empty())
        .then(|| format!("{} is the total for {}.", grouped(stated), listed(&sizes, "and")))
}

fn symptom(symptom: &Symptom, naming: Naming) -> Option<String> {
    let sentence = match symptom {
        Symptom::Attacks(found) => return Some(attacks(found, naming)),
        Symptom::Unfinished { rows, columns } => {
            let rows = bits(*rows).map(|row| naming.row(row));
            let empty = Vec::from_iter(rows.chain(bits(*columns).map(|col| naming.column(col))));
            let short = "Every invalid board has too few queens";
            return Some(match empty.len() {
                1..=3 => format!("{short}, and none has one in {}.", listed(&empty, "or")),
                _ => format!("{short}."),
            });
        }
        Symptom::Overfull => "Every invalid board has too many queens.",
        Symptom::AllEmpty => {
            "Every board is empty. The board was probably saved without being copied, so backtracking took its queens off again: save a copy."
        }
        Symptom::AllTheSame => {
            "Every board is the same. The board was probably saved without being copied, so each entry shows its last state: save a copy."
        }
        // These are causes.
        Symptom::EqualRows | Symptom::OffBoard => return None,
        Symptom::AllRepeated => {
            "The solutions are all there, several times over. The text may hold the expected answer too. If not, they may be printed twice or kept from an earlier call, or the same queens placed in different orders."
        }
        Symptom::Fundamental => {
            "These are the fundamental solutions: one from each family of rotations and reflections. The full answer lists those images too."
        }
        Symptom::MirrorHalf => {
            "This is only the mirror half: the top queen never crosses the middle of her row. Try every column there, or add each board's mirror image."
        }
    };
    Some(sentence.into())
}

fn attacks(Attacks { lines, edges, are_all_distant }: &Attacks, naming: Naming) -> String {
    let [row, column] = naming.axes();
    let has = |line| lines.contains(&line);
    let diagonal = match (has(Line::Diagonal), has(Line::AntiDiagonal)) {
        (true, true) => Some("diagonal"),
        (true, false) => Some("diagonal that runs down to the right (\\)"),
        (false, true) => Some("diagonal that runs down to the left (/)"),
        (false, false) => None,
    };
    let kinds = [has(Line::Row).then_some(row), has(Line::Column).then_some(column), diagonal];
    let kinds = Vec::from_iter(kinds.into_iter().flatten().map(|kind| format!("a {kind}")));
    let mut sentence =
        format!("In every invalid board the attack is along {}", listed(&kinds, "or"));
    let name = |edge: &Edge| match *edge {
        Edge::Row(row) => naming.row(row),
        Edge::Column(col) => naming.column(col),
    };
    if !edges.is_empty() {
        sentence +=
            &format!(", and involves {}", listed(&Vec::from_iter(edges.iter().map(name)), "or"));
    }
    if *are_all_distant {
        sentence += &format!(". It is never between queens in neighbouring {row}s");
    }
    sentence + "."
}
