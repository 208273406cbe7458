//! The jobs of one board, and the fillings that each needs before it can test any pair.

use super::block::Table;
use super::evens::{EvenCache, Evens};
use super::lines::{DARK, LIGHT, Lines, ODD};
use super::lister::{Listed, Lister};
use super::plan::{self, Job};
use super::sparse::Sieve;
use super::split::Split;
use crate::Size;

/// A way to lay out the odd rows' fillings, for the even rows' to be tested against.
pub(super) trait OddLayout {
    /// Whether this colour's placements are visited one by one, and not just counted.
    fn visits(job: &Job, colour: usize) -> bool;

    /// The fillings and the splits are by colour.
    fn new(job: &Job, fillings: [&[Listed]; 2], splits: &[Split; 2]) -> Self;
}

/// What all the jobs with the same odd rows share.
pub(super) struct Odds<Layout> {
    light_rows: Lines,
    /// For the sets of columns of each parity, as far as the last whose weight is not 0.
    pub weights: [Vec<u16>; 2],
    pub layout: Layout,
}

/// What is kept from one job to the next.
pub(super) struct Workspace<Layout> {
    jobs: Vec<Job>,
    lister: Lister,
    /// By colour.
    splits: [Split; 2],
    evens: EvenCache,
    odds: Option<Odds<Layout>>,
    table: Table,
    sieve: Box<Sieve>,
}

/// A job with its fillings listed, and room to test them in.
pub(super) struct Prepared<'a, Layout> {
    pub job: Job,
    /// By parity, how many sets of columns have a weight.
    pub sets: [usize; 2],
    /// By colour.
    pub evens: &'a [Evens; 2],
    pub odds: &'a Odds<Layout>,
    pub table: &'a mut Table,
    pub sieve: &'a mut Sieve,
}

impl<Layout: OddLayout> Workspace<Layout> {
    /// The size must be at most [`MAX_COUNTED`](super::MAX_COUNTED).
    pub fn new(size: Size) -> Self {
        Self {
            jobs: plan::jobs(size),
            lister: Lister::new(size),
            splits: [LIGHT, DARK].map(|colour| Split::new(size, colour)),
            evens: EvenCache::default(),
            odds: None,
            table: Table::default(),
            sieve: Sieve::new(),
        }
    }

    pub fn jobs(&self) -> usize {
        self.jobs.len()
    }

    /// Lists whichever of this job's fillings are not kept from an earlier one.
    pub fn prepare(&mut self, job: usize) -> Prepared<'_, Layout> {
        let job = self.jobs[job];
        let split = |colour| Layout::visits(&job, colour).then_some(&self.splits[colour]);
        let evens = self.evens.get(&mut self.lister, &job, [LIGHT, DARK].map(split));
        self.odds.take_if(|odds| odds.light_rows != job.rows[ODD]);
        let odds = self.odds.get_or_insert_with(|| Odds::new(&mut self.lister, &job, &self.splits));
        let sets = odds.weights.each_ref().map(Vec::len);
        Prepared { job, sets, evens, odds, table: &mut self.table, sieve: &mut self.sieve }
    }
}

impl<Layout: OddLayout> Odds<Layout> {
    #[inline(never)]
    fn new(lister: &mut Lister, job: &Job, splits: &[Split; 2]) -> Self {
        let weights = lister.column_sets.weights(job);
        let listed = [LIGHT, DARK].map(|colour| lister.list(job, ODD, colour));
        // In the odd rows, a colour's columns have the other's parity.
        let fillings = [LIGHT, DARK].map(|colour| listed[colour].first(weights[1 - colour].len()));
        Self { light_rows: job.rows[ODD], layout: Layout::new(job, fillings, splits), weights }
    }
}
