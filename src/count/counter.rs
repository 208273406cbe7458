//! Counts the completions of a position, job by job.
//!
//! A colour's queens in the even rows stand in columns of its own parity: the even columns
//! for [`LIGHT`], which is 0. So what is the even rows' set of columns for one colour
//! is the odd rows' for the other.

use super::block::Table;
use super::dense::{Counts, Strips};
use super::evens::EvenCache;
use super::grid::Filling;
use super::lines::{DARK, LIGHT, Lines, ODD};
use super::lister::Lister;
use super::plan::{self, Job};
use super::sparse::{Partners, Sieve};
use super::split::Split;
use crate::Position;

/// With more queens of a colour than this, or with any queen given, its placements
/// are so rare that it is quicker to visit them than to count them.
const MAX_DENSE: u8 = 9;

/// The odd rows' fillings, ready for all the jobs that have those rows.
struct Odds {
    light_rows: Lines,
    /// For the sets of columns of each parity.
    weights: [Vec<u16>; 2],
    /// Of the colour with fewer queens, and of the other.
    fewer: Strips,
    more: Layout,
}

enum Layout {
    Dense(Strips),
    Sparse(Partners),
}

/// The position must have at most [`MAX_COUNTED`](super::MAX_COUNTED) rows.
pub(crate) struct Counter {
    jobs: Vec<Job>,
    lister: Lister,
    /// By colour.
    splits: [Split; 2],
    evens: EvenCache,
    odds: Option<Odds>,
    table: Table,
    sieve: Box<Sieve>,
    /// Of the colour with fewer queens, and of the other.
    counts: [Counts; 2],
}

impl Counter {
    pub fn new(position: Position) -> Self {
        Self {
            jobs: plan::jobs(&position),
            lister: Lister::new(position),
            splits: [LIGHT, DARK].map(|colour| Split::new(&position, colour)),
            evens: EvenCache::default(),
            odds: None,
            table: Table::default(),
            sieve: Sieve::new(),
            counts: Default::default(),
        }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.len()
    }

    pub fn run(&mut self, job: usize) -> u64 {
        let job = self.jobs[job];
        let [fewer, more] = job.colours();
        let position = &self.lister.position;
        let has_given_queens = position.empty_rows() != position.size().full_row();
        let mut splits = [None; 2];
        if has_given_queens || job.queens[more] > MAX_DENSE {
            splits[more] = Some(&self.splits[more]);
        }
        let evens = self.evens.get(&mut self.lister, &job, splits);
        self.odds.take_if(|odds| odds.light_rows != job.rows[ODD]);
        let odds = self.odds.get_or_insert_with(|| Odds::new(&mut self.lister, &job, splits[more]));
        let sets = odds.weights.each_ref().map(Vec::len);
        if sets.contains(&0) {
            return 0;
        }

        let [counts, other_counts] = &mut self.counts;
        counts.reset(sets[fewer], sets[more]);
        odds.fewer.count(&evens[fewer].grid, &evens[fewer].fillings, &mut self.table, counts);
        if !has_given_queens {
            counts.weigh(&odds.weights[fewer], &odds.weights[more]);
        } else if counts.are_all_zero() {
            return 0;
        }
        let count = counts.reader();

        let (grid, fillings) = (&evens[more].grid, &evens[more].fillings);
        let solutions = match &odds.more {
            Layout::Sparse(partners) => {
                let solutions_with =
                    move |even: Filling, odd: Filling| count(odd.set.into(), even.set.into());
                self.sieve.sum(
                    grid,
                    fillings,
                    sets[more],
                    partners,
                    &mut self.table,
                    solutions_with,
                )
            }
            Layout::Dense(strips) => {
                other_counts.reset(sets[more], sets[fewer]);
                strips.count(grid, fillings, &mut self.table, other_counts);
                sum_of_products(counts, other_counts, sets[fewer], sets[more])
            }
        };
        solutions * u64::from(job.weight)
    }
}

impl Odds {
    #[inline(never)]
    fn new(lister: &mut Lister, job: &Job, split: Option<&Split>) -> Self {
        let colours = job.colours();
        let weights = lister.column_sets.weights(job);
        let [fewer, more] = colours.map(|colour| lister.list(job, ODD, colour));
        let [sets_of_more, sets_of_fewer] = colours.map(|colour| weights[colour].len());
        let fewer = Strips::new(fewer.first(sets_of_fewer));
        let more = match split {
            None => Layout::Dense(Strips::new(more.first(sets_of_more))),
            Some(split) => Layout::Sparse(Partners::new(more.first(sets_of_more), split)),
        };
        Self { light_rows: job.rows[ODD], weights, fewer, more }
    }
}

/// Of each count in `a`, which has so many rows and columns, and its transpose in `b`.
#[inline(never)]
fn sum_of_products(a: &Counts, b: &Counts, rows: usize, columns: usize) -> u64 {
    let (a, b) = (a.reader(), b.reader());
    (0..rows).map(|i| (0..columns).map(|j| a(i, j) * b(j, i)).sum::<u64>()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::MAX_COUNTED;
    use crate::{Direction, Solutions, solutions};

    /// Queens in every second row leave two grids with up to eleven rows, and two with none.
    #[test]
    fn any_given_queens_have_as_many_completions_as_backtracking_finds() {
        let patterns: [fn(usize, usize) -> bool; 5] = [
            |row, n| row + 13 < n || row == 0,
            |row, n| row < 2 || row + 5 >= n,
            |row, _| row % 2 == 0,
            |row, _| row % 2 == 1 && row > 4,
            |row, _| row % 3 == 0,
        ];
        for n in 6..=MAX_COUNTED {
            let board = solutions(n).unwrap().next().unwrap();
            for is_given in patterns {
                let given: Vec<_> = board.queens().filter(|queen| is_given(queen.row, n)).collect();
                let position = Position::new(board.size(), &given).unwrap();
                let mut counter = Counter::new(position);
                let counted: u64 = (0..counter.jobs()).map(|job| counter.run(job)).sum();
                let found = Solutions::new(position, Direction::Forward).count();
                assert_eq!(counted, found as u64, "n = {n}, {given:?}");
            }
        }
    }
}
