//! Tells whether a line reports that something went wrong.

use super::ErrorKind;
use super::matchers::{fit, is_among};
use super::term::Term::{self, Colon, Measure, Number, Pause, Word};
use super::term::has;
use super::vocabulary::Meaning::*;

/// How a line of a traceback, a usage message or a shell's note starts.
const CRASH_OPENINGS: [&str; 8] = [
    "File \"",
    "context...:",
    "Usage:",
    "usage:",
    "Terminated",
    "Out of memory",
    "zsh: ",
    "free(): ",
];

/// What shows in the form of a line, and not in the meaning of its words.
pub fn in_text(text: &[u8]) -> Option<ErrorKind> {
    let text = text.trim_ascii();
    if is_diff_heading(text) {
        return Some(ErrorKind::FailedTest);
    }
    let opens_crash = CRASH_OPENINGS.iter().any(|opening| text.starts_with(opening.as_bytes()));
    (names_place(text) || opens_crash || text.ends_with(b"^C")).then_some(ErrorKind::Crashed)
}

/// `at solve (q.js:12)`, `at q.pl line 14.` or `q.hs:(5,1)`.
fn names_place(text: &[u8]) -> bool {
    let is_place_at = |at: usize| {
        text[at] == b'.'
            && [".pl line 9", ".hs:(9"].iter().any(|form| fit(&text[at..], form).is_some())
    };
    text.starts_with(b"at ") && text.contains(&b':') && text.ends_with(b")")
        || (0..text.len()).any(is_place_at)
}

/// `0a1,2`, `@@ -1 +1,2 @@` or `+++ expected.txt`.
fn is_diff_heading(text: &[u8]) -> bool {
    let is_range =
        |part: &[u8]| ["9", "9,9"].iter().any(|form| fit(part, form) == Some(part.len()));
    let command = text.iter().position(|c| b"acd".contains(c));
    command.is_some_and(|at| is_range(&text[..at]) && is_range(&text[at + 1..]))
        || fit(text, "@@ -9").is_some()
        || fit(text, "+++ a").is_some() && !text.ends_with(b"+")
}

pub fn in_terms(terms: &[Term]) -> Option<ErrorKind> {
    if has_exit_status(terms) || is_something_not_found(terms) {
        return Some(ErrorKind::Crashed);
    }
    if is_error_of_a_judge(terms) || counts_failed_tests(terms) {
        return Some(ErrorKind::ReportsFailure);
    }
    // A prompt may warn, and a search fails all the time.
    let may_fail = has(terms, &[Prompt, Searching]);
    terms.split_inclusive(|&term| term == Pause).find_map(|clause| in_clause(clause, may_fail))
}

fn in_clause(clause: &[Term], may_fail: bool) -> Option<ErrorKind> {
    let is_counter = || has(clause, &[Statistic, Searching, Qualifier, Time]);
    if !has(clause, &[Crash, System, Failure, Total, Solutions, Boards]) || is_all_well(clause) {
        None
    } else if is_note_of_a_cut(clause) {
        Some(ErrorKind::Abridged)
    } else if has(clause, &[Crash]) || has(clause, &[System]) && has(clause, &[Not]) {
        Some(ErrorKind::Crashed)
    } else if has(clause, &[Failure]) && (is_verdict(clause) || !may_fail && !is_counter()) {
        Some(ErrorKind::ReportsFailure)
    } else {
        (is_total_without_number(clause) && !is_counter()).then_some(ErrorKind::TotalIsNoNumber)
    }
}

/// "(output truncated)" is a terminal's note, but "error: file truncated" is a crash.
fn is_note_of_a_cut(clause: &[Term]) -> bool {
    let is_cut = |term: &Term| matches!(*term, Word(_, word) if is_among(word, "truncated"));
    clause.iter().any(is_cut) && clause.iter().filter(|term| term.is(Crash)).all(is_cut)
}

/// A judge's words, whatever else the clause counts: "Test 3 failed in 12 ms", "Wrong answer on
/// line 3", "Timed out after 10 s", "Output mismatch at line 2".
fn is_verdict(clause: &[Term]) -> bool {
    let is_phrase = |pair: &[Term]| match *pair {
        [Word(Failure, _), Word(Board, _) | Word(Filler, b"out")] => true,
        [Word(Filler, word), Word(Failure, _)] => is_among(word, "output"),
        _ => false,
    };
    !has(clause, &[Searching]) && (has(clause, &[Test]) || clause.windows(2).any(is_phrase))
}

/// "Tests run: 3, Failures: 1". Without the tests, they are a solver's dead ends.
fn counts_failed_tests(terms: &[Term]) -> bool {
    let is_count = |part: &[Term]| matches!(*part, [Word(_, word), Colon, Number(1..)] if is_among(word, "failures"));
    has(terms, &[Test]) && terms.windows(3).any(is_count)
}

/// "Error: wrong answer" and "ERROR: test failed" say nothing that a crash would.
fn is_error_of_a_judge(terms: &[Term]) -> bool {
    let [Word(Crash, first), Colon, rest @ ..] = terms else { return false };
    is_among(first, "error")
        && has(rest, &[Failure])
        && has(rest, &[Test, Board, Solution])
        && !has(rest, &[Crash, System, Unknown])
}

/// "exit code 139", "exited with code=1", "Process returned -1"
fn has_exit_status(terms: &[Term]) -> bool {
    let is_status = |at: usize| match terms[at..] {
        [Word(_, b"with"), Word(_, b"code"), Colon, Number(1..) | Measure, ..] => true,
        [Word(_, verb), Word(_, noun), Number(1..) | Measure, ..] => {
            is_among(verb, "exit with return process")
                && is_among(noun, "code status value returned")
        }
        _ => false,
    };
    (0..terms.len()).any(is_status) && !has(terms, &[Solution, Solutions])
}

/// "Symbol not found", but not "Solution not found".
fn is_something_not_found(terms: &[Term]) -> bool {
    terms.windows(2).any(|pair| pair[0].is(Not) && pair[1].is(Found))
        && has(terms, &[Unknown])
        && !has(
            terms,
            &[Solution, Solutions, Board, Boards, Queens, Qualifier, Searching, Statistic, N],
        )
}

/// "0 errors", "No errors", "errors: []", "Error rate: 0" and "trial and error".
fn is_all_well(clause: &[Term]) -> bool {
    let is_denied = |pair: &[Term]| {
        let is_method = matches!(pair[0], Word(And, word) if is_among(word, "and"));
        (pair[0] == Number(0) || pair[0].is(Not) || is_method) && has(&pair[1..], &[Crash, Failure])
    };
    // The 0 of "KeyError: 0" is the key.
    let names_exception = matches!(clause, [Word(..), Word(Crash, b"Error"), Colon, ..]);
    clause.windows(2).any(is_denied)
        || has(clause, &[Crash, Failure])
            && !names_exception
            && matches!(
                clause,
                [.., Colon, Number(0) | Pause | Word(Nothing, _)]
                    | [.., Colon, Number(0) | Word(Nothing, _), Pause]
            )
            && clause.iter().filter(|&&term| term == Colon).count() == 1
            && clause.len() < 7
}

/// "Total: NaN", "Solutions: -1"
fn is_total_without_number(clause: &[Term]) -> bool {
    let is_of_solutions = has(clause, &[Solution, Solutions]) || !has(clause, &[Unknown, Queens]);
    let is_total = has(clause, &[Total]) && is_of_solutions;
    let lacks_number = match clause {
        [.., Colon, Measure] => is_total || has(clause, &[Solutions, Boards]),
        [.., Colon, Word(Nothing, _)] => is_total,
        _ => false,
    };
    lacks_number && !has(clause, &[Prompt])
}
