//! The same count, but naming every solution that it meets.
//!
//! The placements of one colour are filed under their sets of columns. Each placement of the
//! other colour then makes a solution with every one that is filed under its own.

use super::block::Table;
use super::evens::EvenCache;
use super::grid::Filling;
use super::lines::{DARK, EVEN, LIGHT, Lines, ODD};
use super::lister::Lister;
use super::plan::{self, Job};
use super::sparse::{Partners, Sieve};
use super::split::Split;
use crate::{Position, Size};

/// A placement of the colour with more queens, in a list of those with the same sets of columns.
struct Filed {
    /// Of the even rows and of the odd.
    fillings: [Filling; 2],
    previous: Option<u32>,
}

struct Odds {
    light_rows: Lines,
    weights: [Vec<u16>; 2],
    /// By colour.
    partners: [Partners; 2],
}

pub(crate) struct Labelled {
    jobs: Vec<Job>,
    lister: Lister,
    splits: [Split; 2],
    evens: EvenCache,
    odds: Option<Odds>,
    table: Table,
    sieve: Box<Sieve>,
}

impl Labelled {
    pub fn new(size: Size) -> Self {
        let position = Position::empty(size);
        Self {
            jobs: plan::jobs(&position),
            lister: Lister::new(position),
            splits: [LIGHT, DARK].map(|colour| Split::new(&position, colour)),
            evens: EvenCache::default(),
            odds: None,
            table: Table::default(),
            sieve: Sieve::new(),
        }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.len()
    }

    /// Visits solutions, each with a weight. The sum over all jobs of anything
    /// that symmetry does not change, so weighted, is its sum over every solution.
    pub fn run(&mut self, job: usize, mut visit: impl FnMut(&[u8], u16)) {
        let job = self.jobs[job];
        let n = self.lister.position.size().get();
        let evens = self.evens.get(&mut self.lister, &job, self.splits.each_ref().map(Some));
        self.odds.take_if(|odds| odds.light_rows != job.rows[ODD]);
        let odds = self.odds.get_or_insert_with(|| Odds::new(&mut self.lister, &job, &self.splits));
        let sets = odds.weights.each_ref().map(Vec::len);
        let odd_grids = [LIGHT, DARK].map(|colour| self.lister.grid(&job, ODD, colour));
        let place = |board: &mut [u8], colour: usize, [even, odd]: [Filling; 2]| {
            evens[colour].grid.place(even, board);
            odd_grids[colour].place(odd, board);
        };
        let [fewer, more] = job.colours();
        let cell = |a: Filling, b: Filling| usize::from(a.set) * sets[more] + usize::from(b.set);

        let mut filed = Vec::new();
        let mut last_filed = vec![None; sets[EVEN] * sets[ODD]];
        let file = |even, odd| {
            let previous = last_filed[cell(odd, even)].replace(filed.len() as u32);
            filed.push(Filed { fillings: [even, odd], previous });
            0
        };
        let (grid, fillings) = (&evens[more].grid, &evens[more].fillings);
        self.sieve.sum(grid, fillings, sets[more], &odds.partners[more], &mut self.table, file);

        let mut board = vec![0; n];
        let complete = |even: Filling, odd: Filling| {
            let mut next = last_filed[cell(even, odd)];
            while let Some(other) = next.map(|i| &filed[i as usize]) {
                place(&mut board, fewer, [even, odd]);
                place(&mut board, more, other.fillings);
                let even_weight = odds.weights[fewer][usize::from(even.set)];
                let odd_weight = odds.weights[more][usize::from(odd.set)];
                visit(&board, job.weight * even_weight.min(odd_weight));
                next = other.previous;
            }
            0
        };
        let (grid, fillings) = (&evens[fewer].grid, &evens[fewer].fillings);
        self.sieve.sum(
            grid,
            fillings,
            sets[fewer],
            &odds.partners[fewer],
            &mut self.table,
            complete,
        );
    }
}

impl Odds {
    fn new(lister: &mut Lister, job: &Job, splits: &[Split; 2]) -> Self {
        let weights = lister.column_sets.weights(job);
        let partners = [LIGHT, DARK].map(|colour| {
            let listed = lister.list(job, ODD, colour);
            Partners::new(listed.first(weights[1 - colour].len()), &splits[colour])
        });
        Self { light_rows: job.rows[ODD], weights, partners }
    }
}
