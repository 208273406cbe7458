//! Counts solutions by joining half boards, without ever building a whole one.
//!
//! Cut the board between two rows. If the top half's queens use some set of
//! columns, the bottom half's must use the others. The halves can then attack
//! each other only along the diagonals that cross the cut, so each shrinks to
//! one word, with a bit for every such diagonal that it takes. A solution is a
//! top and a bottom whose words share no bit. For the diagonals that run like `\`:
//!
//! ```text
//! . Q . .      b a . .
//! . . . Q      c b a .      The top takes a; its other queen's line ends above the cut.
//! -------      -------
//! Q . . .      . c b a      The bottom takes c.
//! . . Q .      . . c b
//! ```
//!
//! Backtracking finds the bottom halves again under every top half. Here they
//! are listed once for each set of columns, and tested 128 to an instruction.
//! Each half is put together in the same way, from a left and a right quadrant.
//!
//! | Stage | Module |
//! |---|---|
//! | Split into cases, so that symmetry saves 8× and words fit 32 bits | `cases`, `symmetry` |
//! | Find a case's quadrants, and the diagonals that they share | `cut` |
//! | Divide its sets of columns into jobs | `plan`, `subset` |
//! | File the fillings of a quadrant | `quadrant` |
//! | List a half from two quadrants | `half`, `halves` |
//! | Count the pairs that share no bit | `join`, `sift`, `block` |
//! | Count the few solutions that a turn maps to themselves | `turns` |
//! | Name the solutions instead, for an [`Index`](crate::Index) | `labelled` |
//! | Divide the jobs among workers, and estimate their time | `shares`, `estimate` |

mod batch;
mod block;
mod cases;
mod cut;
mod estimate;
mod half;
mod halves;
mod join;
mod labelled;
mod plan;
mod quadrant;
mod shares;
mod sift;
mod subset;
mod symmetry;
mod turns;

use std::ops::AddAssign;

use serde::Serialize;

use crate::{Error, Position, Size, published};
pub use estimate::Estimate;
use halves::{Halves, crossing_word};
use join::Join;
pub(crate) use labelled::Labelled;
use plan::Plan;

/// The largest n that is counted. It takes about an hour.
pub const MAX_COUNTED: usize = 22;

/// The number of solutions (LeetCode 52), for n up to [`MAX_COUNTED`].
///
/// ```
/// assert_eq!(nqueens::total_n_queens(8)?, 92);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn total_n_queens(n: usize) -> Result<u64, Error> {
    let size = Size::at_most(n, MAX_COUNTED)?;
    let mut counter = Counter::new(Position::empty(size));
    let counted = (0..counter.jobs()).map(|job| counter.run(job)).sum();
    published::confirm_solutions(size, counted)
}

/// The number of solutions that are distinct under rotation and reflection.
///
/// ```
/// assert_eq!(nqueens::count_fundamental(8)?, 12);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn count_fundamental(n: usize) -> Result<u64, Error> {
    let mut census = Census::new(n)?;
    let mut sum = Tally::default();
    for job in 0..census.jobs() {
        sum += census.run(job)?;
    }
    Ok(census.confirm(sum)?.fixed / 8)
}

/// Both counts for one n, as short jobs that can be run in any order and on any thread.
///
/// ```
/// let mut census = nqueens::Census::new(10)?;
/// let mut sum = nqueens::Tally::default();
/// for job in 0..census.jobs() {
///     sum += census.run(job)?;
/// }
/// let total = census.confirm(sum)?;
/// assert_eq!((total.solutions, total.fixed / 8), (724, 92));
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Census {
    size: Size,
    counter: Counter,
}

/// One job's share of a [`Census`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// Over all jobs, these add up to the number of solutions.
    pub solutions: u64,
    /// Pairs of a solution and a symmetry that leaves it as it is. Over all jobs,
    /// these add up to 8 for each fundamental solution (Burnside's lemma).
    pub fixed: u64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.solutions += other.solutions;
        self.fixed += other.fixed;
    }
}

impl Census {
    /// Plans the jobs for an n up to [`MAX_COUNTED`].
    pub fn new(n: usize) -> Result<Self, Error> {
        let size = Size::at_most(n, MAX_COUNTED)?;
        Ok(Self { size, counter: Counter::new(Position::empty(size)) })
    }

    /// How many jobs there are. Neighbouring jobs share tables, so give a thread a run of them.
    pub fn jobs(&self) -> usize {
        self.counter.jobs() + turns::jobs(self.size)
    }

    /// Runs one job.
    pub fn run(&mut self, job: usize) -> Result<Tally, Error> {
        Error::check("job", job as u64, 0, self.jobs() as u64 - 1)?;
        Ok(match job.checked_sub(self.counter.jobs()) {
            Some(job) => Tally { solutions: 0, fixed: turns::fixed(self.size, job) },
            None => {
                let solutions = self.counter.run(job);
                Tally { solutions, fixed: solutions }
            }
        })
    }

    /// Passes the sum over all jobs through, or gives [`Error::Miscount`] if either of
    /// its totals is not the published one.
    pub fn confirm(&self, sum: Tally) -> Result<Tally, Error> {
        published::confirm_solutions(self.size, sum.solutions)?;
        // Rounded both ways, so that a sum that is no multiple of 8 fails.
        published::confirm_fundamental(self.size, sum.fixed / 8)?;
        published::confirm_fundamental(self.size, sum.fixed.div_ceil(8))?;
        Ok(sum)
    }
}

/// Counts the completions of a position, job by job. It must have at most [`MAX_COUNTED`]
/// rows and, so that the diagonals between two quadrants fit a word, at most 11 queens.
pub(crate) struct Counter {
    plan: Plan,
    halves: Halves,
    join: Join,
}

impl Counter {
    pub fn new(position: Position) -> Self {
        Self {
            plan: Plan::new(position),
            halves: Halves::new(crossing_word),
            join: Join::default(),
        }
    }

    pub fn jobs(&self) -> usize {
        self.plan.jobs()
    }

    pub fn run(&mut self, job: usize) -> u64 {
        let job = self.plan.job(job);
        self.halves.prepare(job.case);
        let mut solutions = 0;
        for (i, term) in job.terms() {
            self.halves.load(&job, i);
            let [tops, bottoms] = self.halves.list(term);
            solutions += term.weight * self.join.count(tops, bottoms) as i64;
        }
        solutions as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With 32 bits, cases are split on diagonals only from n = 20, too late to run to a total.
    #[test]
    fn narrow_words_take_the_path_of_the_largest_boards_to_the_same_total() {
        for n in 8..=13 {
            let empty = Position::empty(Size::new(n).unwrap());
            let expected = crate::solutions(n).unwrap().count() as u64;
            // The diagonals overflow by 6 at n = 20, by 4 at n = 21 and by 10 at n = 22.
            let crossing = if n % 2 == 0 { 2 * n - 2 } else { 2 * n - 6 };
            for overflow in [4, 6, 10] {
                let plan = Plan::with_word_bits(empty, (crossing - overflow) as u32);
                let is_split = |job| plan.job(job).case.required != [[0; 2]; 2];
                assert!((0..plan.jobs()).any(is_split), "n = {n}, overflow = {overflow}");
                let mut counter = Counter { plan, ..Counter::new(empty) };
                let total: u64 = (0..counter.jobs()).map(|job| counter.run(job)).sum();
                assert_eq!(total, expected, "n = {n}, overflow = {overflow}");
            }
        }
    }
}
