//! Counts the solutions of one size, job by job.
//!
//! A colour's queens in the even rows stand in columns of its own parity: the even columns
//! for [`LIGHT`], which is 0. So what is the even rows' set of columns for one colour
//! is the odd rows' for the other.

use super::dense::{Counts, Strips};
use super::grid::Filling;
use super::lister::Listed;
use super::plan::Job;
use super::sparse::Partners;
use super::split::Split;
use super::workspace::{OddLayout, Prepared, Workspace};
use crate::Size;

/// With more queens of a colour than this, its placements are
/// so rare that it is quicker to visit them than to count them.
const MAX_DENSE: u8 = 9;

/// The odd rows' fillings of the colour with fewer queens, and of the other.
struct ByQueens {
    fewer: Strips,
    more: More,
}

enum More {
    Dense(Strips),
    Sparse(Partners),
}

impl OddLayout for ByQueens {
    fn visits(job: &Job, colour: usize) -> bool {
        let [_, more] = job.colours();
        colour == more && job.queens[more] > MAX_DENSE
    }

    fn new(job: &Job, fillings: [&[Listed]; 2], splits: &[Split; 2]) -> Self {
        let [fewer, more] = job.colours();
        let more = if Self::visits(job, more) {
            More::Sparse(Partners::new(fillings[more], &splits[more]))
        } else {
            More::Dense(Strips::new(fillings[more]))
        };
        Self { fewer: Strips::new(fillings[fewer]), more }
    }
}

pub(crate) struct Counter {
    workspace: Workspace<ByQueens>,
    /// Of the colour with fewer queens, and of the other.
    counts: [Counts; 2],
}

impl Counter {
    /// The size must be at most [`MAX_COUNTED`](super::MAX_COUNTED).
    pub fn new(size: Size) -> Self {
        Self { workspace: Workspace::new(size), counts: Default::default() }
    }

    pub fn jobs(&self) -> usize {
        self.workspace.jobs()
    }

    pub fn run(&mut self, job: usize) -> u64 {
        let Prepared { job, sets, evens, odds, table, sieve } = self.workspace.prepare(job);
        if sets.contains(&0) {
            return 0;
        }
        let [fewer, more] = job.colours();
        let [counts, other_counts] = &mut self.counts;
        counts.reset(sets[fewer], sets[more]);
        odds.layout.fewer.count(&evens[fewer], table, counts);
        counts.weigh(&odds.weights[fewer], &odds.weights[more]);

        let solutions = match &odds.layout.more {
            More::Sparse(partners) => {
                let count = counts.reader();
                let solutions_with =
                    move |even: Filling, odd: Filling| count(odd.set.into(), even.set.into());
                sieve.sum(&evens[more], sets[more], partners, table, solutions_with)
            }
            More::Dense(strips) => {
                other_counts.reset(sets[more], sets[fewer]);
                strips.count(&evens[more], table, other_counts);
                sum_of_products(counts, other_counts, sets[fewer], sets[more])
            }
        };
        solutions * u64::from(job.weight)
    }
}

/// Of each count in `a`, which has so many rows and columns, and its transpose in `b`.
#[inline(never)]
fn sum_of_products(a: &Counts, b: &Counts, rows: usize, columns: usize) -> u64 {
    let (a, b) = (a.reader(), b.reader());
    (0..rows).map(|i| (0..columns).map(|j| a(i, j) * b(j, i)).sum::<u64>()).sum()
}
