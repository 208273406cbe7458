//! Counts the completions of a position, by whichever way is quickest for it.
//!
//! | Position | Way |
//! |---|---|
//! | Too few open diagonals | There is none: `crowding` |
//! | An empty board | The [colour counter](crate::count) |
//! | Many open squares in each row and column | `halves` |
//! | Few empty rows | `forward` |
//! | Any other | Try each square of the tightest row or column, and choose again |
//!
//! The last three burn fuel in step with their time, so that tests can judge their speed by it.

mod crowding;
mod forward;
mod halves;

use std::task::{Poll, ready};

use crate::attacks::bits;
use crate::count::Counter;
use crate::{Error, Fuel, MAX_COUNTED, Position, Square, published};
use forward::ForwardCheck;
use halves::Halves;

/// What one job of the colour counter costs at most, in plain nodes.
const JOB_COST: u64 = 500_000;
/// Placing a queen and choosing the next line reads every row several times.
const BRANCH_COST: u64 = 50;
/// A smaller empty board is counted before the colour counter has made its tables.
const MIN_BY_COLOUR: usize = 11;

/// [`count_completions`](super::count_completions), a little at a time.
pub struct CompletionCount {
    position: Position,
    /// Positions whose completions are yet to be added: O(n²) of them at most.
    ahead: Vec<Position>,
    work: Option<Work>,
    forward: ForwardCheck,
    so_far: u64,
}

/// A count that may outlast the fuel.
enum Work {
    ByColour { counter: Box<Counter>, next_job: usize },
    ByHalves(Box<Halves>),
}

impl CompletionCount {
    /// Starts counting.
    pub fn new(position: Position) -> Self {
        let forward = ForwardCheck::default();
        Self { position, ahead: vec![position], work: None, forward, so_far: 0 }
    }

    /// There are at least this many.
    pub fn so_far(&self) -> u64 {
        self.so_far
    }

    /// Works for as long as the fuel lasts.
    pub fn poll(&mut self, fuel: &mut Fuel) -> Poll<Result<u64, Error>> {
        while self.work.is_some() || !self.ahead.is_empty() {
            if fuel.is_spent() {
                return Poll::Pending;
            }
            if let Some(work) = &mut self.work {
                ready!(work.poll(&mut self.so_far, fuel));
                self.work = None;
            } else if let Some(position) = self.ahead.pop() {
                self.begin(&position, fuel);
            }
        }
        let size = self.position.size();
        if self.position == Position::empty(size) {
            published::confirm_solutions(size, self.so_far)?;
        }
        Poll::Ready(Ok(self.so_far))
    }

    fn begin(&mut self, position: &Position, fuel: &mut Fuel) {
        fuel.burn(BRANCH_COST);
        if position.is_blocked() || crowding::is_crowded(position) {
            return;
        }
        let size = position.size();
        let is_empty = position.empty_rows() == size.full_row();
        if is_empty && (MIN_BY_COLOUR..=MAX_COUNTED).contains(&size.get()) {
            self.work = Some(Work::ByColour { counter: Box::new(Counter::new(size)), next_job: 0 });
        } else if let Some(halves) = Halves::if_suited(position) {
            self.work = Some(Work::ByHalves(halves));
        } else if ForwardCheck::suits(position) {
            self.so_far += self.forward.count(position, fuel);
        } else {
            self.branch(position);
        }
    }

    fn branch(&mut self, position: &Position) {
        let row = position.tightest_row().expect("some rows are empty");
        let (col, rows) = position.tightest_column();
        if rows.count_ones() < position.open(row).count_ones() {
            self.ahead.extend(bits(rows).map(|row| position.with(Square::new(row, col))));
        } else {
            let columns = bits(position.open(row));
            self.ahead.extend(columns.map(|col| position.with(Square::new(row, col))));
        }
    }
}

impl Work {
    /// Adds completions to `total` for as long as the fuel lasts.
    fn poll(&mut self, total: &mut u64, fuel: &mut Fuel) -> Poll<()> {
        match self {
            Self::ByHalves(halves) => halves.poll(total, fuel),
            Self::ByColour { counter, next_job } => {
                while *next_job < counter.jobs() {
                    if fuel.is_spent() {
                        return Poll::Pending;
                    }
                    fuel.burn(JOB_COST);
                    *total += counter.run(*next_job);
                    *next_job += 1;
                }
                Poll::Ready(())
            }
        }
    }
}
