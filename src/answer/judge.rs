//! Sorts the boards that were read into correct, invalid and repeated, and finds what is missing.

use std::task::Poll;

use serde::Serialize;

use super::boards::FirstIndices;
use super::causes::{self, Causes};
use super::error::{AnswerError, ErrorKind};
use super::paste::{Paste, Role};
use super::symptoms::{self, Symptom};
use crate::{Board, Error, Fuel, Size, published, solutions, total_n_queens};

/// Above this n counting takes too long, and no complete answer fits in the size limit.
const MAX_COUNTED: usize = 16;
/// The search for missing solutions above [`MAX_COUNTED`] stops after this many nodes.
const MISSING_FUEL: u64 = 2_000_000;

/// What kind of answer a text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Every solution exactly once, or the right total alone.
    Complete,
    /// A single board, which is a solution, and nothing wrong.
    One,
    /// Several different solutions, not all, and nothing wrong.
    Some,
    /// Anything else.
    Wrong,
}

/// What one pasted board is.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Correct,
    Invalid,
    /// The same solution as the board at index `first`.
    Repeated {
        first: u32,
    },
}

/// The facts about a paste, before they are put into words.
pub struct Judgement {
    pub paste: Paste,
    /// One for each board.
    pub statuses: Vec<Status>,
    /// How many solutions there are, unless n is too large to count them.
    pub total: Option<u64>,
    /// The published number, where they are not counted.
    pub published: Option<u64>,
    pub correct: usize,
    pub invalid: usize,
    pub repeated: usize,
    /// The first solutions that were not given.
    pub missing: Vec<Board>,
    pub causes: Causes,
    /// What the boards show, besides any bugs that reproduce them.
    pub symptom: Option<Symptom>,
}

impl Judgement {
    /// Judges `paste`, and lists at most `max_missing` of the solutions that it lacks.
    pub fn new(paste: Paste, max_missing: usize) -> Result<Self, Error> {
        let n = paste.n();
        let total = (n <= MAX_COUNTED).then(|| total_n_queens(n)).transpose()?;
        let published = published::solutions(Size::new(n)?).filter(|_| total.is_none());
        let mut first_indices = FirstIndices::with_capacity(paste.len());
        let status = |(index, columns)| match *first_indices.entry(columns).or_insert(index) {
            _ if !Board::new(columns).is_ok_and(|board| board.is_solution()) => Status::Invalid,
            first if first == index => Status::Correct,
            first => Status::Repeated { first },
        };
        let statuses = Vec::from_iter((0..).zip(paste.boards.iter()).map(status));
        let count = |wanted| statuses.iter().filter(|&&status| status == wanted).count();
        let correct = count(Status::Correct);
        let invalid = count(Status::Invalid);

        let has_all = total == Some(correct as u64);
        let missing = first_missing(n, &first_indices, if has_all { 0 } else { max_missing })?;
        let has_only_solutions = correct == paste.len();
        let is_right = match paste.stated {
            None => has_all,
            // Some boards and the right total are what a right program prints for some judges.
            stated => stated == total && (has_all || !paste.has_empty_list),
        };
        let is_sound = has_only_solutions && is_right;
        let causes =
            if is_sound { Causes::default() } else { causes::find(&paste, &first_indices) };
        let needs_symptom = causes.matches.is_empty() && !(has_all && has_only_solutions);
        let symptom = symptoms::equal_rows(&paste)
            .or_else(|| needs_symptom.then(|| symptoms::find(&paste, &first_indices, total))?);
        let repeated = paste.len() - correct - invalid;
        Ok(Self {
            paste,
            statuses,
            total,
            published,
            correct,
            invalid,
            repeated,
            missing,
            causes,
            symptom,
        })
    }

    pub fn missing_count(&self) -> Option<u64> {
        self.total.map(|total| total.saturating_sub(self.correct as u64))
    }

    /// Whether every board is a solution, and none is given twice.
    pub fn has_only_solutions(&self) -> bool {
        self.correct == self.paste.len()
    }

    pub fn is_complete(&self) -> bool {
        self.missing_count() == Some(0) && self.has_only_solutions()
    }

    /// Whether the text's total is right, if it has one and the true one is known.
    pub fn total_agrees(&self) -> Option<bool> {
        Some(self.paste.stated? == self.total.or(self.published)?)
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome_with(self.paste.stated)
    }

    /// Whether the answer may be all that was asked for. One solution is, unless a judge objects.
    pub fn is_success(&self) -> bool {
        let has_failed = self.paste.line_in_doubt(&ErrorKind::ReportsFailure).is_some();
        match self.outcome() {
            Outcome::Complete => true,
            Outcome::One => !has_failed && !self.paste.are_more_expected,
            Outcome::Some | Outcome::Wrong => false,
        }
    }

    fn outcome_with(&self, stated: Option<u64>) -> Outcome {
        let agrees =
            stated.zip(self.total.or(self.published)).map(|(stated, known)| stated == known);
        match self.paste.len() {
            _ if self.is_complete() && agrees != Some(false) => Outcome::Complete,
            0 if agrees == Some(true) && self.paste.is_total_alone() => Outcome::Complete,
            _ if self.correct == 0 || !self.has_only_solutions() => Outcome::Wrong,
            // "1 solution found" is true of a program that looks for one.
            1 if agrees != Some(false) || stated == Some(1) => Outcome::One,
            _ if agrees != Some(false) => Outcome::Some,
            _ => Outcome::Wrong,
        }
    }

    /// The lines that stand in the way of a verdict.
    pub fn doubt(&self) -> Option<AnswerError> {
        let doubt = self.paste.chief_doubt(&|doubt| self.depends_on(doubt)).cloned();
        doubt.or_else(|| self.spoiling_total()).or_else(|| self.possible_trace())
    }

    /// Whether the verdict could change with what the lines in doubt mean.
    fn depends_on(&self, doubt: &AnswerError) -> bool {
        let (paste, outcome) = (&self.paste, self.outcome());
        let has_bad_board = !self.has_only_solutions();
        let has_answer = paste.len() > 0 || paste.stated.is_some() || paste.has_empty_list;
        match doubt.kind() {
            ErrorKind::Crashed => !doubt.lines().is_some_and(|[line, _]| self.is_wrong_above(line)),
            // A judge's "failed" agrees with any verdict but a pass.
            ErrorKind::ReportsFailure => {
                outcome == Outcome::Complete
                    || !has_answer && !paste.has_expected_answer()
                    || doubt.lines().is_some_and(|[line, _]| self.may_pass_above(line))
            }
            _ if outcome != Outcome::Wrong => true,
            ErrorKind::SeveralTotals | ErrorKind::MayBeTotal => !has_bad_board,
            ErrorKind::DeniesBoards
            | ErrorKind::ClaimsSolution
            | ErrorKind::TitleWithoutBoard
            | ErrorKind::TotalIsNoNumber => !has_answer,
            // With no solution among the boards, what was not read may be the true answer.
            _ => !has_bad_board || self.correct == 0,
        }
    }

    /// Whether a complete answer ends before `line`. A total below a failure may count the tests.
    fn may_pass_above(&self, line: u32) -> bool {
        self.is_complete()
            && self.paste.places.last().is_some_and(|place| place.last_line < line)
            && self.paste.lines_that_are(&[Role::Total]).all(|total| total > line)
    }

    /// Whether the text has gone wrong before `line`. Below it, a traceback may quote anything.
    fn is_wrong_above(&self, line: u32) -> bool {
        let paste = &self.paste;
        let mut boards = paste.places.iter().zip(&self.statuses);
        let has_bad_board =
            boards.any(|(place, &status)| place.last_line < line && status != Status::Correct);
        let has_total = paste.lines_that_are(&[Role::Total]).any(|total| total < line);
        let has_bad_total = has_total && self.total_agrees() == Some(false);
        self.outcome() == Outcome::Wrong && (has_bad_board && paste.has_queens() || has_bad_total)
    }

    /// A number that would make the answer wrong, if it were the total.
    fn spoiling_total(&self) -> Option<AnswerError> {
        let spoils = |&&(value, _): &&(u64, u32)| {
            self.outcome() != Outcome::Wrong && self.outcome_with(Some(value)) == Outcome::Wrong
        };
        let &(_, line) = self.paste.possible_totals.iter().find(spoils)?;
        Some(ErrorKind::MayBeTotal.at(line))
    }

    /// The first invalid board, if the program counts rightly and prints more boards than that.
    fn possible_trace(&self) -> Option<AnswerError> {
        let paste = &self.paste;
        let total = self.total.filter(|&total| total < paste.len() as u64)?;
        let denies = paste.line_in_doubt(&ErrorKind::DeniesBoards).is_some();
        let is_counted = match paste.stated {
            Some(stated) => stated == total,
            None => {
                denies && total == 0 || paste.possible_totals.iter().any(|found| found.0 == total)
            }
        };
        let invalid = self.statuses.iter().position(|&status| status == Status::Invalid)?;
        let place = paste.places[invalid];
        is_counted.then(|| ErrorKind::MayBeTrace.over(place.line, place.last_line))
    }
}

/// The walk passes only solutions that were given, so its length follows the text's.
fn first_missing(n: usize, given: &FirstIndices, limit: usize) -> Result<Vec<Board>, Error> {
    let mut fuel = Fuel::new(if n <= MAX_COUNTED { u64::MAX } else { MISSING_FUEL });
    let mut search = solutions(n)?;
    let mut missing = Vec::new();
    while missing.len() < limit
        && let Poll::Ready(Some(board)) = search.poll_next(&mut fuel)
    {
        if !given.contains_key(board.columns()) {
            missing.push(board);
        }
    }
    Ok(missing)
}
