//! The solutions that contain some given queens: find one, count them, help towards one.

#[allow(missing_docs, reason = "it serves the page alone")]
pub mod frame;
mod probe;
mod through;

use std::task::{Poll, ready};

use crate::count::Counter;
use crate::fuel::finish;
use crate::{
    Board, Direction, Error, Fuel, MAX_COUNTED, Position, Size, Solutions, Square, conflicts,
    published,
};
use probe::{Probe, probe};

/// What one job of the fast counter costs, in nodes of backtracking.
const JOB_FUEL: u64 = 500_000;
/// One probe's allowance. Many short probes beat one long one, which can sink
/// all its time under a single bad early choice.
const PROBE_FUEL: u64 = 100_000;
const PROBES: u32 = 200;

/// How many solutions contain these queens: 0 if they attack each other.
///
/// ```
/// use nqueens::{Square, count_completions};
/// // Nauck's puzzle of 1850: queens on b4 and d5.
/// assert_eq!(count_completions(8, &[Square::new(4, 1), Square::new(3, 3)])?, 2);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn count_completions(n: usize, queens: &[Square]) -> Result<u64, Error> {
    let mut count = CompletionCount::new(Position::new(Size::new(n)?, queens)?);
    finish(|fuel| count.poll(fuel))
}

/// Whether the fast counter can count this position, and is quicker than backtracking.
pub(crate) fn suits_counter(position: &Position) -> bool {
    let n = position.size().get();
    let empty_rows = position.empty_rows().count_ones() as usize;
    // Each queen that is given prunes backtracking more than it spares the counter.
    n <= MAX_COUNTED && empty_rows >= 11 + (n - empty_rows) / 2
}

/// [`count_completions`], a little at a time.
pub struct CompletionCount {
    position: Position,
    method: Method,
    so_far: u64,
}

enum Method {
    Counter { counter: Box<Counter>, next_job: usize },
    Backtrack(Box<Solutions>),
}

impl CompletionCount {
    /// Starts counting.
    pub fn new(position: Position) -> Self {
        let method = if suits_counter(&position) {
            Method::Counter { counter: Box::new(Counter::new(position)), next_job: 0 }
        } else {
            Method::Backtrack(Box::new(Solutions::new(position, Direction::Forward)))
        };
        Self { position, method, so_far: 0 }
    }

    /// There are at least this many.
    pub fn so_far(&self) -> u64 {
        self.so_far
    }

    /// Works for as long as the fuel lasts.
    pub fn poll(&mut self, fuel: &mut Fuel) -> Poll<Result<u64, Error>> {
        match &mut self.method {
            Method::Counter { counter, next_job } => {
                while *next_job < counter.jobs() {
                    if fuel.is_spent() {
                        return Poll::Pending;
                    }
                    fuel.burn(JOB_FUEL);
                    self.so_far += counter.run(*next_job);
                    *next_job += 1;
                }
            }
            Method::Backtrack(solutions) => {
                while ready!(solutions.poll_next(fuel)).is_some() {
                    self.so_far += 1;
                }
            }
        }
        let size = self.position.size();
        if self.position == Position::empty(size) {
            published::confirm_solutions(size, self.so_far)?;
        }
        Poll::Ready(Ok(self.so_far))
    }
}

/// Looks for any one completion: by short probes first, then by a search that cannot miss.
pub struct CompletionFinder {
    position: Position,
    probes: u32,
    exhaustive: Solutions,
}

impl CompletionFinder {
    /// Starts looking.
    pub fn new(position: Position) -> Self {
        Self { position, probes: 0, exhaustive: Solutions::new(position, Direction::Forward) }
    }

    /// Works for as long as the fuel lasts.
    pub fn poll(&mut self, fuel: &mut Fuel) -> Poll<Option<Board>> {
        while self.probes < PROBES {
            if fuel.is_spent() {
                return Poll::Pending;
            }
            fuel.burn(PROBE_FUEL);
            match probe(&self.position, self.probes, &mut Fuel::new(PROBE_FUEL)) {
                Probe::Found(board) => return Poll::Ready(Some(board)),
                Probe::Impossible => return Poll::Ready(None),
                Probe::Unknown => self.probes += 1,
            }
        }
        self.exhaustive.poll_next(fuel)
    }
}

impl Position {
    /// The queen of `completion` to place next: the one in the most constrained empty row.
    pub fn hint(&self, completion: &Board) -> Option<Square> {
        completion.queens().nth(self.tightest_row()?)
    }
}

/// Which queen to take back from a board that cannot be completed, and whether
/// that is known to be enough. It is the latest whose removal makes the board
/// solvable; failing that, the latest to attack another; failing that, the latest.
pub fn queen_to_take_back(size: Size, queens: &[Square]) -> Option<(Square, bool)> {
    let is_enough = |queen: &&Square| {
        let others: Vec<Square> = queens.iter().copied().filter(|other| other != *queen).collect();
        let solvable = |position: Position| {
            let mut outcomes =
                (0..3).map(|seed| probe(&position, seed, &mut Fuel::new(PROBE_FUEL)));
            matches!(
                outcomes.find(|outcome| !matches!(outcome, Probe::Unknown)),
                Some(Probe::Found(_))
            )
        };
        Position::new(size, &others).is_ok_and(solvable)
    };
    if let Some(&queen) = queens.iter().rev().find(is_enough) {
        return Some((queen, true));
    }
    let attacker = conflicts(queens).last().map(|conflict| conflict.to);
    attacker.or(queens.last().copied()).map(|queen| (queen, false))
}
