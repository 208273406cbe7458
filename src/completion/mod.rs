//! The solutions that contain some given queens: find one, count them, help towards one.

mod count;
#[allow(missing_docs, reason = "it serves the page alone")]
pub mod frame;
mod probe;
mod through;

use std::task::Poll;

use crate::fuel::finish;
use crate::{Board, Direction, Error, Fuel, Position, Size, Solutions, Square, conflicts};
pub use count::CompletionCount;
use probe::{Probe, probe};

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
