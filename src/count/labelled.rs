//! The same count, but naming every solution that it meets.
//!
//! The placements of one colour are filed under their sets of columns. Each placement of the
//! other colour then makes a solution with every one that is filed under its own.

use super::grid::{Filling, Grid};
use super::lines::{DARK, EVEN, LIGHT, ODD};
use super::lister::Listed;
use super::plan::Job;
use super::sparse::Partners;
use super::split::Split;
use super::workspace::{OddLayout, Prepared, Workspace};
use crate::Size;

/// A placement of the colour with more queens, in a list of those with the same sets of columns.
struct Filed {
    /// Of the even rows and of the odd.
    fillings: [Filling; 2],
    previous: Option<u32>,
}

/// The odd rows' fillings of each colour.
struct ByColour([Partners; 2]);

impl OddLayout for ByColour {
    fn visits(_: &Job, _: usize) -> bool {
        true
    }

    fn new(_: &Job, fillings: [&[Listed]; 2], splits: &[Split; 2]) -> Self {
        Self([LIGHT, DARK].map(|colour| Partners::new(fillings[colour], &splits[colour])))
    }
}

pub(crate) struct Labelled {
    size: Size,
    workspace: Workspace<ByColour>,
}

impl Labelled {
    pub fn new(size: Size) -> Self {
        Self { size, workspace: Workspace::new(size) }
    }

    pub fn jobs(&self) -> usize {
        self.workspace.jobs()
    }

    /// Visits solutions, each with a weight. The sum over all jobs of anything
    /// that symmetry does not change, so weighted, is its sum over every solution.
    pub fn run(&mut self, job: usize, mut visit: impl FnMut(&[u8], u16)) {
        let Prepared { job, sets, evens, odds, table, sieve } = self.workspace.prepare(job);
        let ByColour(partners) = &odds.layout;
        let odd_grids = [LIGHT, DARK].map(|colour| Grid::new(self.size, &job, ODD, colour));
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
        sieve.sum(&evens[more], sets[more], &partners[more], table, file);

        let mut board = vec![0; self.size.get()];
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
        sieve.sum(&evens[fewer], sets[fewer], &partners[fewer], table, complete);
    }
}
