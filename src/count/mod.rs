//! Counts solutions one colour of square at a time, without ever building a whole board.
//!
//! A diagonal keeps to one colour, so a queen on a light square can attack one on a dark square
//! only along a row or a column. Once it is settled which rows and columns the light queens
//! have, the colours are independent: the ways to place the light queens, times the ways to
//! place the dark ones, is the number of solutions. These products are added up.
//!
//! The squares of one colour are two grids, one in the even rows and one in the odd:
//!
//! ```text
//! A b A b      A: light, in even rows and even columns      b: dark, in even rows and odd columns
//! c D c D      D: light, in odd rows and odd columns        c: dark, in odd rows and even columns
//! A b A b
//! c D c D
//! ```
//!
//! A *filling* is a queen in each of one grid's rows, none attacking another. A *placement* of a
//! colour is a filling of each of its grids, if the two share no diagonal. A job settles the
//! rows, tests every pair of fillings 512 at a time, and sorts the placements by their columns.
//!
//! | Stage | Module |
//! |---|---|
//! | Divide the sets of rows into jobs, of which symmetry leaves an eighth | `plan`, `symmetry` |
//! | List a grid's fillings, by their sets of columns | `lister`, `grid`, `columns`, `evens` |
//! | Keep the fillings that neighbouring jobs share | `workspace` |
//! | Test a filling against many | `block` |
//! | Count the placements of the colour with fewer queens | `dense` |
//! | Visit those of the other, where they are rare | `sparse`, `split` |
//! | Multiply the two | `counter` |
//! | Count the few solutions that a turn maps to themselves | `turns` |
//! | Name the solutions instead, for an [`Index`](crate::Index) | `labelled` |
//! | Divide the jobs among workers, and estimate their time | `shares`, `batch`, `estimate` |

mod batch;
mod block;
mod columns;
mod counter;
mod dense;
mod estimate;
mod evens;
mod grid;
mod groups;
mod labelled;
mod lines;
mod lister;
mod plan;
mod shares;
mod sparse;
mod split;
mod symmetry;
mod turns;
mod workspace;

use std::ops::AddAssign;

use serde::Serialize;

use crate::{Error, Size, published};
pub use batch::run_batch;
pub(crate) use counter::Counter;
pub use estimate::Estimate;
pub(crate) use labelled::Labelled;
pub(crate) use lines::subsets;
pub use shares::shares;

/// The largest n that is counted. It takes about half an hour on one thread.
pub const MAX_COUNTED: usize = 22;

/// The number of solutions (LeetCode 52), for n up to [`MAX_COUNTED`].
///
/// ```
/// assert_eq!(nqueens::total_n_queens(8)?, 92);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub fn total_n_queens(n: usize) -> Result<u64, Error> {
    let size = Size::at_most(n, MAX_COUNTED)?;
    let mut counter = Counter::new(size);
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
        Ok(Self { size, counter: Counter::new(size) })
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
