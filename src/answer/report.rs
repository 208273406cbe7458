//! Sorts the boards that were read into correct, invalid and repeated, and finds what is missing.

use std::task::Poll;

use serde::Serialize;

use super::Boards;
use super::boards::Reading;
use super::diagnosis::{Evidence, diagnose};
use super::seen::Seen;
use super::verdict::{count, reason, verdict};
use crate::{Board, Conflict, Error, Fuel, Square, conflicts, solutions, total_n_queens};

/// How many invalid boards, and how many repeats, a report holds.
pub(super) const MAX_SHOWN: usize = 12;
const MAX_MISSING: usize = 6;
/// Above this n counting takes too long, and no complete answer fits in the size limit.
const MAX_COUNTED: usize = 16;
/// The search for missing solutions above [`MAX_COUNTED`] stops after this many nodes.
const MISSING_FUEL: u64 = 2_000_000;

/// What [`check_answer`](super::check_answer) found. Every board is correct,
/// invalid or a repeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// The size of the boards.
    pub n: usize,
    /// Every board read, in order.
    pub boards: Boards,
    /// Whether the boards are every solution, each exactly once.
    pub complete: bool,
    /// How the text was read, such as "4 boards, n=6, columns counted from 1".
    pub reading: String,
    /// The result in a sentence or two.
    pub verdict: String,
    /// The likely bug, where the pattern is plain.
    pub diagnosis: Option<String>,
    /// How many solutions there are, for n up to 16.
    pub total: Option<u64>,
    /// How many different solutions were given.
    pub correct: usize,
    /// The first 12 boards that are not solutions.
    pub invalid: Vec<Invalid>,
    /// How many boards are not solutions.
    pub invalid_count: usize,
    /// The first 12 boards that repeat an earlier solution.
    pub repeats: Vec<Repeat>,
    /// How many boards repeat an earlier solution.
    pub repeat_count: usize,
    /// The first 6 solutions not given. Above n = 16, as many as a short search finds.
    pub missing: Vec<Board>,
    /// How many solutions were not given, for n up to 16.
    pub missing_count: Option<u64>,
}

/// A board that is not a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Invalid {
    /// Its place among the boards, from 0.
    pub index: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its queens, from the top row down.
    pub queens: Vec<Square>,
    /// The first two that attack each other.
    pub conflict: Option<Conflict>,
    /// What is wrong, as a sentence.
    pub reason: String,
}

/// A solution that was given before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Repeat {
    /// Its place among the boards, from 0.
    pub index: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The index at which it was first given.
    pub first: usize,
    /// The solution.
    pub board: Board,
}

pub(super) fn judge(reading: Reading) -> Result<Report, Error> {
    let n = reading.n();
    let boards = count(reading.boards.len() as u64, "board");
    let mut report = Report {
        n,
        boards: Boards::default(),
        complete: false,
        reading: format!("{boards}, n={n}, {}", reading.manner),
        verdict: String::new(),
        diagnosis: None,
        total: (n <= MAX_COUNTED).then(|| total_n_queens(n)).transpose()?,
        correct: 0,
        invalid: Vec::new(),
        invalid_count: 0,
        repeats: Vec::new(),
        repeat_count: 0,
        missing: Vec::new(),
        missing_count: None,
    };
    let mut seen = Seen::new(&reading.boards);
    let mut evidence = Evidence::default();
    for (index, columns) in reading.boards.iter().enumerate() {
        let line = reading.lines[index] as usize;
        match (Board::new(columns).ok().filter(Board::is_solution), seen.insert(index)) {
            (Some(_), None) => report.correct += 1,
            (Some(board), Some(first)) => {
                report.repeat_count += 1;
                if report.repeats.len() < MAX_SHOWN {
                    report.repeats.push(Repeat { index, line, first, board });
                }
            }
            (None, earlier) => {
                report.invalid_count += 1;
                if earlier.is_none() {
                    evidence.add(columns);
                }
                if report.invalid.len() < MAX_SHOWN {
                    let sketch = reading.sketch(index);
                    let queens = sketch.queens();
                    let conflict = conflicts(&queens).next();
                    let reason = reason(&sketch, n, conflict);
                    report.invalid.push(Invalid { index, line, queens, conflict, reason });
                }
            }
        }
    }
    report.missing_count = report.total.map(|total| total.saturating_sub(report.correct as u64));
    if report.missing_count == Some(0) {
        report.complete = report.correct == reading.boards.len();
    } else {
        report.missing = first_missing(n, &seen)?;
    }
    report.verdict = verdict(&report);
    report.diagnosis = diagnose(&report, &reading, &seen, &evidence).map(String::from);
    report.boards = reading.boards;
    Ok(report)
}

/// The walk passes only solutions that were given, so its length follows the text's.
fn first_missing(n: usize, seen: &Seen) -> Result<Vec<Board>, Error> {
    let mut fuel = Fuel::new(if n <= MAX_COUNTED { u64::MAX } else { MISSING_FUEL });
    let mut search = solutions(n)?;
    let mut missing = Vec::new();
    while missing.len() < MAX_MISSING
        && let Poll::Ready(Some(board)) = search.poll_next(&mut fuel)
    {
        if !seen.contains(board.columns()) {
            missing.push(board);
        }
    }
    Ok(missing)
}
