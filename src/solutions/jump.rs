//! Finds the solution with a given index at any size, with nothing prepared.
//!
//! It goes through the search tree in order. A subtree that probably ends before
//! the goal is counted and skipped whole; the rest are entered. Mirroring reverses
//! the order of the solutions, so where our table has their total it starts from the nearer end.

use std::task::Poll;

use crate::attacks::bits;
use crate::completion::CompletionCount;
use crate::fuel::{Progress, finish};
use crate::{
    Board, Direction, Error, Fuel, MAX_COUNTED, Position, Size, Solutions, Square, Symmetry,
    published,
};

/// A subtree with so few rows to fill is walked in under a millisecond.
const MAX_WALKED_ROWS: u32 = 10;

/// The solution with this 0-based index. For many look-ups, build an [`Index`](crate::Index).
///
/// ```
/// assert_eq!(nqueens::solution_at(4, 1)?.columns(), [2, 0, 3, 1]);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn solution_at(n: usize, index: u64) -> Result<Board, Error> {
    let mut jump = Jump::new(Size::new(n)?, index);
    finish(|fuel| jump.poll(fuel))
}

/// [`solution_at`], a little at a time.
pub struct Jump {
    size: Size,
    /// Counted from the end that it starts at.
    index: u64,
    /// Takes a board with that index to the one that is wanted.
    symmetry: Symmetry,
    passed: u64,
    /// The subtrees still to come, the next one last: O(n²) of them at most.
    ahead: Vec<Position>,
    work: Option<Work>,
}

enum Work {
    Counting(Position, Box<CompletionCount>),
    Walking(Box<Solutions>),
}

impl Jump {
    /// Starts from the first solution, or the last.
    pub fn new(size: Size, index: u64) -> Self {
        let (index, symmetry) = match published::solutions(size) {
            Some(total) if (total / 2..total).contains(&index) => {
                (total - 1 - index, Symmetry::Mirror)
            }
            _ => (index, Symmetry::Identity),
        };
        Self { size, index, symmetry, passed: 0, ahead: vec![Position::empty(size)], work: None }
    }

    /// How many solutions have been walked past or counted, out of those in the way. It falls
    /// back when a subtree that was being counted turns out to hold the one that is wanted.
    pub fn progress(&self) -> Progress {
        Progress::count(self.passed(), Some(self.index))
    }

    fn passed(&self) -> u64 {
        match &self.work {
            Some(Work::Counting(_, count)) => self.passed + count.so_far(),
            _ => self.passed,
        }
    }

    /// Works for as long as the fuel lasts.
    pub fn poll(&mut self, fuel: &mut Fuel) -> Poll<Result<Board, Error>> {
        // Otherwise an index past the end would be refused only after the whole search.
        if let Some(total) = published::solutions(self.size).filter(|&total| self.index >= total) {
            return Poll::Ready(Err(self.out_of_range(total)));
        }
        loop {
            match &mut self.work {
                Some(Work::Walking(solutions)) => {
                    match std::task::ready!(solutions.poll_next(fuel)) {
                        Some(board) if self.passed == self.index => {
                            return Poll::Ready(Ok(self.symmetry.apply(&board)));
                        }
                        Some(_) => self.passed += 1,
                        None => self.work = None,
                    }
                }
                Some(Work::Counting(position, count)) => {
                    let (position, total) = (*position, count.poll(fuel)?);
                    if self.passed() > self.index {
                        self.enter(position);
                    } else {
                        self.passed += std::task::ready!(total);
                    }
                    self.work = None;
                }
                None => match self.ahead.pop() {
                    Some(position) => self.begin(position),
                    None => return Poll::Ready(Err(self.out_of_range(self.passed))),
                },
            }
        }
    }

    fn begin(&mut self, position: Position) {
        let rows = position.empty_rows().count_ones();
        if rows <= MAX_WALKED_ROWS || self.size.get() > MAX_COUNTED {
            self.work = Some(Work::Walking(Box::new(Solutions::new(position, Direction::Forward))));
            return;
        }
        // Counting is wasted on the subtree that holds the goal. One with 12 rows
        // to fill has up to some 2,500 solutions, and seven times more for each further row.
        let likely_size = 2_500 * 7u64.pow(rows.saturating_sub(12));
        if rows < self.size.get() as u32 && self.index - self.passed > likely_size {
            self.work = Some(Work::Counting(position, Box::new(CompletionCount::new(position))));
        } else {
            self.enter(position);
        }
    }

    fn enter(&mut self, position: Position) {
        let row = position.empty_rows().trailing_zeros() as usize;
        let start = self.ahead.len();
        self.ahead.extend(bits(position.open(row)).map(|col| position.with(Square::new(row, col))));
        self.ahead[start..].reverse();
    }

    fn out_of_range(&self, total: u64) -> Error {
        match total.checked_sub(1) {
            Some(max) => Error::OutOfRange { name: "index", value: self.index, min: 0, max },
            None => Error::NoSolution { n: self.size.get() },
        }
    }
}
