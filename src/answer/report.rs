//! A judgement as the library returns it.

use serde::{Serialize, Serializer};

use super::boards::Boards;
use super::error::AnswerError;
use super::judge::{Judgement, Outcome, Status};
use super::naming::{Counting, Naming};
use super::paste::{Paste, Role};
use super::{diagnosis, wording};
use crate::{Board, Bug, Conflict, Square};

/// How many invalid boards, and how many repeats, a report holds.
const MAX_SHOWN: usize = 12;
const MAX_MISSING: usize = 6;
const MAX_SKIPPED: usize = 100;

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
    /// What its boards have in common, and the likely causes.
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
    /// The total that the text gives. A text may be a total alone.
    #[serde(serialize_with = "any_size")]
    pub stated: Option<u64>,
    /// Whether all is right: the boards are complete and any total agrees, or a total alone is right.
    pub passed: bool,
    /// The bugs that reproduce this output, for n up to 12. Empty for a right answer.
    pub causes: Vec<Bug>,
    /// Whether it is the whole answer, one solution, some of them, or wrong.
    pub outcome: Outcome,
    /// The first 100 lines, from 1, that have text and gave neither a board nor the total.
    pub skipped: Vec<usize>,
}

/// The totals for n = 26 and 27 are past JavaScript's exact integers, and become the nearest.
fn any_size<S: Serializer>(number: &Option<u64>, serializer: S) -> Result<S::Ok, S::Error> {
    match *number {
        Some(large) if large >> f64::MANTISSA_DIGITS > 0 => serializer.serialize_f64(large as f64),
        _ => number.serialize(serializer),
    }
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

pub(super) fn report(paste: Paste) -> Result<Report, AnswerError> {
    let judgement = Judgement::new(paste, MAX_MISSING)?;
    if let Some(doubt) = judgement.doubt() {
        return Err(doubt);
    }
    let paste = &judgement.paste;
    let naming = Naming { counting: Counting::Zero, n: paste.n() };
    let (mut invalid, mut repeats) = (Vec::new(), Vec::new());
    for (index, &status) in judgement.statuses.iter().enumerate() {
        let line = paste.places[index].line as usize;
        match status {
            Status::Invalid if invalid.len() < MAX_SHOWN => {
                let board = paste.board(index);
                let (queens, conflict) = (board.queens(), board.conflict());
                let reason = wording::reason(&board, naming);
                invalid.push(Invalid { index, line, queens, conflict, reason });
            }
            Status::Repeated { first } if repeats.len() < MAX_SHOWN => {
                let board = Board::new(paste.boards.get(index))?;
                repeats.push(Repeat { index, line, first: first as usize, board });
            }
            _ => {}
        }
    }
    let mut reading = wording::reading(paste);
    for &remark in &paste.remarks {
        reading = reading + "; " + &wording::remark(remark);
    }
    let mut verdict = wording::verdict(&judgement, naming);
    if let Some(skipped) = wording::skipped(paste) {
        reading = reading + "; " + &skipped;
        verdict = verdict + " " + &wording::capitalised(&skipped) + ".";
    }
    let skipped = paste.lines_that_are(&[
        Role::Trace,
        Role::Expected,
        Role::Denial,
        Role::Title,
        Role::Skipped,
    ]);
    Ok(Report {
        n: paste.n(),
        complete: judgement.is_complete(),
        reading,
        verdict,
        diagnosis: diagnose(&judgement, naming),
        total: judgement.total,
        correct: judgement.correct,
        invalid,
        invalid_count: judgement.invalid,
        repeats,
        repeat_count: judgement.repeated,
        missing_count: judgement.missing_count(),
        stated: paste.stated,
        passed: judgement.outcome() == Outcome::Complete,
        outcome: judgement.outcome(),
        skipped: skipped.take(MAX_SKIPPED).map(|line| line as usize).collect(),
        missing: judgement.missing,
        causes: judgement.causes.matches.iter().map(|cause| cause.bug).collect(),
        boards: judgement.paste.boards,
    })
}

fn diagnose(judgement: &Judgement, naming: Naming) -> Option<String> {
    // One solution may be all that the program is meant to find, and the verdict says so.
    if judgement.is_success() {
        return None;
    }
    let mut sentences = Vec::from_iter(diagnosis::shown_cause(judgement).map(String::from));
    sentences.extend(diagnosis::advice(judgement, naming));
    sentences
        .extend(judgement.causes.matches.iter().map(|&cause| diagnosis::cause(cause).join(": ")));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
