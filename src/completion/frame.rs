//! What the Try view shows of the queens that a person has placed.

use std::task::{Poll, ready};

use serde::{Deserialize, Serialize};

use super::{CompletionCount, CompletionFinder, queen_to_take_back};
use crate::{
    Board, Conflict, Direction, Error, Fuel, Position, Size, Solutions, Square, conflicts,
};

/// The largest n for which the completions through each square are counted.
pub const MAX_THROUGH: usize = 12;
/// How far back a completion is walked to learn its number: some 50 ms.
const NUMBERING_FUEL: u64 = 3_000_000;

/// What can be seen with no search.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    /// For each row, a mask of the attacked squares.
    pub attacked: Vec<u32>,
    pub conflicts: Vec<Conflict>,
    /// The board, if the queens are a solution.
    pub solution: Option<Board>,
    /// Whether queens are lacking, and every empty square is attacked.
    pub is_stuck: bool,
}

impl Survey {
    pub fn new(size: Size, queens: &[Square]) -> Result<Self, Error> {
        let position = Position::new(size, queens)?;
        let conflicts: Vec<_> = conflicts(queens).collect();
        let mut empty_rows = crate::attacks::bits(position.empty_rows());
        let is_solved = position.empty_rows() == 0 && conflicts.is_empty();
        let column_in = |row| position.open(row).trailing_zeros() as usize;
        Ok(Self {
            attacked: (0..size.get()).map(|row| !position.open(row) & size.full_row()).collect(),
            solution: is_solved.then(|| Board::from_fn(size, column_in)),
            is_stuck: !is_solved && empty_rows.all(|row| position.open(row) == 0),
            conflicts,
        })
    }
}

/// What takes a search.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    pub completions: u64,
    /// If there is none: a queen to take back, and whether that is enough.
    pub take_back: Option<(Square, bool)>,
    /// For each square, in row order, the completions through it.
    pub through: Option<Vec<u32>>,
}

/// Finds one completion, so that the page soon knows there is one, and then counts them all.
pub struct Analyser {
    position: Position,
    queens: Vec<Square>,
    wants_through: bool,
    finder: CompletionFinder,
    count: Option<CompletionCount>,
}

impl Analyser {
    pub fn new(size: Size, queens: Vec<Square>, through: bool) -> Result<Self, Error> {
        let position = Position::new(size, &queens)?;
        let wants_through = through && size.get() <= MAX_THROUGH;
        Ok(Self {
            position,
            queens,
            wants_through,
            finder: CompletionFinder::new(position),
            count: None,
        })
    }

    /// There are at least this many completions.
    pub fn so_far(&self) -> u64 {
        self.count.as_ref().map_or(0, |count| count.so_far().max(1))
    }

    pub fn poll(&mut self, fuel: &mut Fuel) -> Poll<Result<Analysis, Error>> {
        if self.count.is_none() && ready!(self.finder.poll(fuel)).is_none() {
            let take_back = queen_to_take_back(self.position.size(), &self.queens);
            return Poll::Ready(Ok(Analysis { completions: 0, take_back, through: None }));
        }
        let count = self.count.get_or_insert_with(|| CompletionCount::new(self.position));
        let completions = ready!(count.poll(fuel))?;
        let through = self.wants_through.then(|| self.position.completions_through());
        Poll::Ready(Ok(Analysis { completions, take_back: None, through }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Completion {
    pub board: Board,
    /// From 1, where it is known.
    pub number: Option<u64>,
}

/// Steps through the completions. The person's own board, `None`, comes before the first.
pub struct CompletionWalk {
    position: Position,
    search: Solutions,
    at: Option<Completion>,
    steps_left: i32,
}

impl CompletionWalk {
    /// Goes `steps` from `from`. Going backward from `None` starts at the last completion.
    pub fn new(position: Position, from: Option<Completion>, steps: i32) -> Result<Self, Error> {
        let direction = if steps < 0 { Direction::Backward } else { Direction::Forward };
        let search = match from {
            Some(from) => Solutions::after(position, &from.board, direction)?,
            None => Solutions::new(position, direction),
        };
        Ok(Self { position, search, at: from, steps_left: steps })
    }

    pub fn poll(&mut self, fuel: &mut Fuel) -> Poll<Option<Completion>> {
        while self.steps_left != 0 {
            let step = self.steps_left.signum();
            let Some(board) = ready!(self.search.poll_next(fuel)) else {
                self.at.take_if(|_| step < 0);
                break;
            };
            let before = self.at.map_or((step > 0).then_some(0), |at| at.number);
            let number = before.and_then(|number| number.checked_add_signed(step.into()));
            self.at = Some(Completion { board, number });
            self.steps_left -= step;
        }
        let numbered = |at: Completion| Completion {
            number: at.number.or_else(|| self.number_of(&at.board)),
            ..at
        };
        Poll::Ready(self.at.map(numbered))
    }

    fn number_of(&self, board: &Board) -> Option<u64> {
        let mut earlier = Solutions::after(self.position, board, Direction::Backward).ok()?;
        let (mut number, mut fuel) = (1, Fuel::new(NUMBERING_FUEL));
        loop {
            match earlier.poll_next(&mut fuel) {
                Poll::Ready(Some(_)) => number += 1,
                Poll::Ready(None) => return Some(number),
                Poll::Pending => return None,
            }
        }
    }
}
