//! Tells what each number of a sentence is, by the words round it.

use super::matchers::is_among;
use super::term::Term::{self, Call, Colon, Comparison, Dimensions, Measure, Number, Pause, Word};
use super::term::{has, meanings};
use super::vocabulary::Meaning::*;

/// Sizes come first, and of each kind the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quantity {
    /// "n = 8"
    DeclaredSize,
    /// "Enter the number of queens: 8". If the input is not echoed, it is the output.
    PromptedSize,
    /// "Anzahl der Damen: 8", "java Queens 8". With words that are unknown, it may be no prompt.
    LabelledSize,
    /// "the 8 queens problem"
    MentionedSize,
    /// "8 queens placed", "Population size: 8": it may be n, and contradicts no other.
    PossibleSize,
    /// "92 solutions", "Total: 92"
    Total,
    /// "12 unique solutions"
    DistinctTotal,
    /// "92": the total, the echo of n, or a record's number.
    Bare,
    /// "92 configurations", "Solution 1 of 92"
    LikelyTotal,
    /// It has two readings, and nothing chooses between them.
    Unclear,
    /// "Boards printed: 5", "256 boards checked": never the total, but it may contradict it.
    OtherCount,
    /// "Solution 3"
    RecordNumber,
    /// "Enter a number: 8": never the total or the size, but it may contradict the size.
    Reply,
}

impl Quantity {
    pub fn is_size(self) -> bool {
        self < Self::Total
    }
}

pub fn number(term: Term) -> Option<u64> {
    if let Number(value) = term { Some(value) } else { None }
}

/// The sizes and counts among the terms. It overwrites the sizes, so that the label of
/// "Solutions for n = 8: 92" reaches its number.
pub fn read(terms: &mut [Term], odd_numbers: &[u64]) -> Vec<(Quantity, u64)> {
    // "8 92" is n and the total.
    if let [Number(n @ 1..=32), Number(total)]
    | [Number(n @ 1..=32), Pause | Colon, Number(total)] = *terms
    {
        return vec![(Quantity::MentionedSize, n), (Quantity::Bare, total)];
    }
    let mut found = Vec::new();
    for at in 0..terms.len() {
        if let Some((quantity, value, before, after)) = size(terms, at) {
            let is_unsure = quantity == Quantity::MentionedSize && may_be_no_size(terms, at);
            found.push((if is_unsure { Quantity::PossibleSize } else { quantity }, value));
            terms[at - before..=at + after].fill(Word(Filler, b""));
        }
    }
    let sizes = found.len();
    let mut unexplained = Vec::new();
    for (at, &term) in terms.iter().enumerate() {
        let Number(value) = term else { continue };
        match count(terms, at) {
            _ if is_on_offer(&terms[..at], &terms[at + 1..]) => {}
            Some(quantity) => found.push((quantity, value)),
            None => unexplained.push((at, value)),
        }
    }
    // Words on a line with a board or a count are that one's.
    let is_line_explained = found.len() > sizes || terms.contains(&Term::Board);
    unexplained.retain(|&(at, _)| may_count_boards(terms, at, is_line_explained));
    found.extend(unexplained.into_iter().map(|(_, value)| (Quantity::OtherCount, value)));
    if !is_line_explained && has(terms, &[Solution, Solutions, Board, Boards]) {
        found.extend(odd_numbers.iter().map(|&value| (Quantity::OtherCount, value)));
    }
    found
}

/// Whether a prompt offers the number as a reply: "Press 2 for all solutions".
fn is_on_offer(before: &[Term], after: &[Term]) -> bool {
    let has_purpose = matches!(after, [Word(For, _) | Word(Filler, b"to"), ..]);
    has_purpose && has(before, &[Prompt]) && !before.contains(&Colon)
}

/// Whether a unit of time comes next: "7 ms", but not "7 real solutions" or "7 time: 3 ms".
pub fn is_timing(after: &[Term]) -> bool {
    match after {
        [Word(Time, _), Word(Solutions | Boards, _) | Colon, ..] => false,
        [Word(Time, word), ..] => !is_among(word, "time* elapsed took"),
        _ => false,
    }
}

/// Whether a number that is no total stands with a word for boards or solutions all the same.
fn may_count_boards(terms: &[Term], at: usize, is_line_explained: bool) -> bool {
    let (before, after) = (&terms[..at], &terms[at + 1..]);
    let near = meanings(label(before)).and(meanings(unit(after)));
    match (before, after) {
        // "n < 4", "for n = 2 or 3"
        ([.., Word(N, _), Comparison] | [.., Word(N, _), Comparison, Colon], _)
        | ([.., Word(Filler, b""), Word(And, _)], _) => false,
        _ if is_timing(after) => false,
        _ if is_advice(before, after)
            && (near.has_any(&[Not])
                || near.has_any(&[N, Size, Queens]) && !near.has_any(&[Solutions, Boards])) =>
        {
            false
        }
        // "Invalid boards: 0" says that all is well.
        ([.., Word(Statistic, kind), Word(Solutions | Boards, _), Colon], _)
            if terms[at] == Number(0) && is_among(kind, "invalid duplicate") =>
        {
            false
        }
        // "5 of 4 boards"
        (_, [Word(Of, _), Number(_), Word(Solutions | Boards, _), ..]) => true,
        _ if is_line_explained => {
            near.has_any(&[Solutions, Boards]) && !near.has_any(&[Statistic])
                // "Unique solutions: 1, printed 5"
                || near.has_any(&[Part]) && has(terms, &[Distinct])
        }
        _ if has(terms, &[Solutions, Boards]) => true,
        // "Enter the size of the board (e.g. 8):"
        _ if has(before, &[Prompt]) && after.contains(&Colon) => false,
        // "Board after 3 moves" and "Partial solution at depth 2" are about one board.
        ([.., Word(Statistic | Qualifier | Queens | Puzzle | Test, _)], _)
        | (_, [Word(Statistic | Qualifier, _), ..]) => false,
        // "for board in queens(4, 0)"
        _ if before.contains(&Call) && after.contains(&Pause) => false,
        _ => has(terms, &[Solution, Board]) && !near.has_any(&[Time]),
    }
}

/// The size that a term gives, and how many terms before and after it say so.
fn size(terms: &[Term], at: usize) -> Option<(Quantity, u64, usize, usize)> {
    let (before, after) = (&terms[..at], &terms[at + 1..]);
    let value = match terms[at] {
        Dimensions(n) => return Some((Quantity::MentionedSize, n, 0, 0)),
        term => number(term)?,
    };
    let is_prompted = has(label(before), &[Prompt]) && !has(before, &[Solution, Solutions]);
    let (quantity, before, after) = match (before, after) {
        ([.., Comparison] | [.., Comparison, Colon], _) => return None,
        (_, [Word(Unknown, _), Number(other), ..]) if *other == value => {
            (Quantity::MentionedSize, 0, 2)
        }
        (_, [Word(Queens, _), ..]) => (Quantity::MentionedSize, 0, 1),
        _ if is_prompted || is_in_list(before, after) => return None,
        ([.., Word(N, _), Colon], [Word(And, _), Number(_), ..]) => (Quantity::MentionedSize, 2, 0),
        ([.., Word(N, _), Colon], _) => (Quantity::DeclaredSize, 2, 0),
        (_, [Word(Solution | Solutions | Time | Statistic, _), ..])
            if !matches!(after, [_, Colon | Number(_), ..]) =>
        {
            return None;
        }
        // "solutions size: 92" is the length of a list.
        ([.., Word(Solutions | Boards, _), Word(Size, _)], _)
        | ([.., Word(Solutions | Boards, _), Word(Size, _), Colon], _) => return None,
        ([.., Word(N, _)], _) => (Quantity::DeclaredSize, 1, 0),
        ([.., Word(For | Size, _)], _) => (Quantity::MentionedSize, 1, 0),
        ([.., Word(Size, _), Colon], _) => (Quantity::MentionedSize, 2, 0),
        // "totalNQueens(8) = 92"
        ([.., Word(Queens, _), Call], _) => {
            (Quantity::MentionedSize, 2, usize::from(!after.is_empty()))
        }
        ([.., Word(..), Call], [Pause, Colon, Number(_), ..]) => (Quantity::MentionedSize, 2, 1),
        _ => return None,
    };
    Some((quantity, value, before, after))
}

/// Whether a number that is written like a size may count something else, or be an example.
fn may_be_no_size(terms: &[Term], at: usize) -> bool {
    let (before, after) = (&terms[..at], &terms[at + 1..]);
    let counts_other = matches!(after, [Word(Queens, _), Word(Statistic | Boards, _), ..])
        || matches!((before, after), ([.., Word(For, _)], [Word(Unknown, _), ..]));
    let is_in_prompt = has(before, &[Prompt]) && !before.contains(&Colon);
    // "4 or more queens", "The board must be at least 4x4"
    let is_bound =
        matches!(after, [Word(And, _), ..]) || label(before).contains(&Word(Filler, b"be"));
    counts_other
        || is_in_prompt
        || is_bound
        || has(label(before), &[Statistic])
        || matches!(label(before), [Word(Part, _), .., Word(Size, _)])
}

fn is_in_list(before: &[Term], after: &[Term]) -> bool {
    matches!(before, [.., Number(_)] | [.., Number(_), Pause])
        || matches!(after, [Number(_), Number(_), ..] | [Pause, Number(_), Pause, Number(_), ..])
        || matches!(after, [Number(_)] | [Pause, Number(_)] | [Pause, Number(_), Pause, ..])
            && !matches!(before, [.., Word(N, _), Colon])
}

/// The words that lead up to a number: back to a pause, another number or an earlier label.
fn label<'a>(before: &'a [Term<'a>]) -> &'a [Term<'a>] {
    let is_blank = |term: &Term| matches!(term, Colon | Comparison | Word(Filler, b""));
    let end = before.iter().rposition(|term| !is_blank(term)).map_or(0, |last| last + 1);
    // "Enter n (4 to 12): 8" and "Solutions (n = 8): 92" have an aside before the colon.
    let end = match before[..end] {
        [ref rest @ .., Pause] if end < before.len() => {
            rest.iter().rposition(|term| matches!(term, Pause | Call)).unwrap_or(end - 1)
        }
        _ => end,
    };
    let is_word = |term: &Term| matches!(term, Word(..));
    let start = before[..end].iter().rposition(|term| !is_word(term)).map_or(0, |last| last + 1);
    &before[start..end]
}

/// The words that a number counts: up to its noun, unless they are the next number's label.
fn unit<'a>(after: &'a [Term<'a>]) -> &'a [Term<'a>] {
    let len = after.iter().take(5).take_while(|term| matches!(term, Word(..))).count();
    let is_noun =
        |term: &Term| matches!(term, Word(Solution | Solutions | Boards | Time | Statistic, _));
    match after[..len].iter().position(is_noun) {
        _ if matches!(after[len..], [Colon, Number(_) | Measure, ..]) && len < 3 => &[],
        // "256 boards checked"
        Some(noun) if has(&after[noun..len.min(noun + 2)], &[Statistic]) => &after[..len],
        Some(noun) => &after[..=noun],
        None => &after[..len],
    }
}

/// What the number at `at` counts, unless it is something other than solutions.
fn count(terms: &[Term], at: usize) -> Option<Quantity> {
    let (before, after) = (&terms[..at], &terms[at + 1..]);
    let (label, unit) = (label(before), unit(after));
    let has_unit = has(unit, &[Solution, Solutions, Boards]);
    let has_colon = before.last() == Some(&Colon);
    let names_record = has(terms, &[Solution, Board]);
    match (before, after) {
        // "Solution #3", "3rd solution", "Solution 3"
        ([.., Word(Ordinal, _)] | [.., Word(Ordinal, _), Colon | Word(Filler, b"")], _)
        | (_, [Word(Nth, _), ..]) => names_record.then_some(Quantity::RecordNumber),
        ([.., Word(Solution | Board, _)], _) if !has(label, &[Total]) && !has_unit => {
            Some(Quantity::RecordNumber)
        }
        // "3 of 92"
        ([.., Number(_), Word(Of, _)] | [.., Number(_), Word(Filler, _), Word(Of, _)], _) => {
            (names_record || has_unit).then_some(Quantity::LikelyTotal)
        }
        (_, [Word(Of, _), Number(_), ..]) => None,
        // "Solutions 1 to 4"
        (_, [Word(Filler, word), Number(_), ..]) if is_among(word, "to") => None,
        // "n < 4"
        ([.., Word(N, _), Comparison] | [.., Word(N, _), Comparison, Colon], _) => None,
        // "res0: Int = 92"
        ([.., Word(Filler, [_, ..])], [Pause, Colon, ..]) => None,
        // "Case 1: 92"
        ([.., Word(Unknown | Test, _), Number(_), Colon], [])
            if !has(terms, &[Time, Statistic]) =>
        {
            Some(Quantity::LikelyTotal)
        }
        _ if is_expected(label, after) => None,
        _ if has_unit => count_by_unit(label, unit, has_colon),
        // "Problem 51", "for n = 2 or 3"
        ([.., Word(Puzzle, _)] | [.., Word(Filler, b"") | Number(_), Word(And, _)], _) => None,
        _ if is_in_list(before, after) || has(unit, &[Time, Statistic]) => None,
        _ if is_advice(before, after) => None,
        _ => count_by_label(label, unit, has_colon, terms),
    }
}

/// Whether a number is a bound in a sentence about n. A result follows a colon, its noun or "is".
fn is_advice(before: &[Term], after: &[Term]) -> bool {
    let said = meanings(label(before));
    let is_about_n = said.has_any(&[N, Size, Queens, Prompt]);
    match (before, after) {
        // "The number of solutions of N queens is found to be 92"
        _ if said.has_any(&[Total]) && said.has_any(&[Solution, Solutions]) => false,
        // "Queens: 4 or more"
        (_, [Word(And, word), ..]) if is_among(word, "or") => true,
        // "queens >= 4"
        ([.., Comparison] | [.., Comparison, Colon], _) => is_about_n,
        // "Enter n up to 10", "The value has to be 4"
        ([.., Word(Filler, word)], _) if is_among(word, "to be") => {
            !said.has_any(&[Solutions, Total]) || is_about_n
        }
        // "The minimum number of queens is 4"
        ([.., Word(Filler, [_, ..])], _) => {
            is_about_n && said.has_any(&[Unknown]) && !said.has_any(&[Solutions])
        }
        // "The number of queens has to be at least 4", "No solutions below 4"
        ([.., Word(Unknown | Statistic | Part | Qualifier, _)], _) => {
            is_about_n || said.has_any(&[Not, Part, Board])
        }
        _ => false,
    }
}

/// "Expected 92", "92 (expected)"
fn is_expected(label: &[Term], after: &[Term]) -> bool {
    let is_last_number = !after.iter().any(|term| matches!(term, Number(_)));
    has(label, &[Expected]) || is_last_number && has(after, &[Expected])
}

/// In "Test: found 7 solutions" the noun after the number decides.
fn count_by_unit(label: &[Term], unit: &[Term], has_colon: bool) -> Option<Quantity> {
    let own_label = if has_colon { &[] } else { label };
    let near = meanings(own_label).and(meanings(unit));
    if has(unit, &[Time, Statistic]) || near.has_any(&[Part]) && !near.has_any(&[Total, Found]) {
        None
    } else if near.has_any(&[Distinct]) {
        Some(Quantity::DistinctTotal)
    } else if has(unit, &[Solution, Solutions]) {
        Some(Quantity::Total)
    } else {
        // "Checked 256 boards"
        (!near.has_any(&[Statistic])).then_some(Quantity::LikelyTotal)
    }
}

fn count_by_label(
    label: &[Term],
    unit: &[Term],
    has_colon: bool,
    line: &[Term],
) -> Option<Quantity> {
    let near = meanings(label).and(meanings(unit));
    let is_counted = near.has_any(&[Total, Found]);
    let is_named = near.has_any(&[Solutions]) || near.has_any(&[Solution]) && is_counted;
    if has(label, &[Prompt]) && !near.has_any(&[Solution, Solutions]) {
        let is_reply = has_colon && !near.has_any(&[Boards, Statistic, Time]);
        let size = has(label, &[N, Size, Queens, Board]).then_some(Quantity::PromptedSize);
        size.or(is_reply.then_some(Quantity::Reply))
    } else if near.has_any(&[Time, Statistic, Prompt, Failure])
        || near.has_any(&[Part]) && !is_counted
    {
        None
    } else if near.has_any(&[Distinct]) {
        Some(Quantity::DistinctTotal)
    } else if is_named {
        Some(Quantity::Total)
    } else if near.has_any(&[Solution, Boards]) {
        Some(Quantity::LikelyTotal)
    } else if has(label, &[Queens, Size]) {
        Some(if has(label, &[Unknown, Part]) {
            Quantity::LabelledSize
        } else {
            Quantity::PromptedSize
        })
    } else if near.has_any(&[Searching, Qualifier, Crash])
        // "q_test.go:12: got 3" does not count tests.
        || has(line, &[Test]) && !has(label, &[Total, Found]) && label != [Word(Filler, b"got")]
        || matches!(label, [.., Word(Test, _)])
    {
        None
    } else if matches!(label, [.., Word(Found, last)] if is_among(last, "success")) {
        // It may count solutions, or be a status.
        Some(Quantity::LikelyTotal)
    } else if near.has_any(&[Unknown]) {
        // "Running total: 7" may count solutions. "Widget count: 7" and "Total widgets: 7" do not.
        let ends_in_total =
            matches!(label, [.., Word(Total | Found, last)] if !is_among(last, "count"));
        (ends_in_total && unit.is_empty()).then_some(Quantity::LikelyTotal)
    } else if near.has_any(&[Total]) {
        Some(Quantity::Total)
    } else {
        // "1. Solve" and "[INFO] 234" have their words beyond a pause.
        let has_words =
            line.iter().any(|term| matches!(term, Word(..)) && !has(&[*term], &[Filler, Puzzle]));
        let is_other = label.is_empty() && has_words || near.has_any(&[Farewell, Ordinal, N]);
        (!is_other).then_some(Quantity::Bare)
    }
}
