//! Keeps the even rows' fillings, which many jobs share.

use std::collections::BTreeMap;

use super::grid::{Filling, Grid};
use super::groups::Groups;
use super::lines::{DARK, EVEN, LIGHT, Lines};
use super::lister::Lister;
use super::plan::Job;
use super::split::Split;

/// Past so many fillings, which is 12 MB, all are forgotten. Those of n = 18 fit.
const MAX_KEPT: usize = 1_500_000;

/// One colour's fillings of the even rows.
pub(super) struct Evens {
    pub grid: Grid,
    /// By class if the colour has a [`Split`], else by set of columns. Either way, in order of set.
    pub fillings: Groups<Filling>,
}

#[derive(Default)]
pub(super) struct EvenCache {
    by_light_rows: BTreeMap<Lines, [Evens; 2]>,
    kept: usize,
}

impl EvenCache {
    /// A job's fillings, by colour. Jobs with the same even rows must ask for the same splits.
    pub fn get(
        &mut self,
        lister: &mut Lister,
        job: &Job,
        splits: [Option<&Split>; 2],
    ) -> &[Evens; 2] {
        if self.kept > MAX_KEPT {
            *self = Self::default();
        }
        self.by_light_rows.entry(job.rows[EVEN]).or_insert_with(|| {
            let both = [LIGHT, DARK].map(|colour| Evens::new(lister, job, colour, splits[colour]));
            self.kept += both.iter().map(|evens| evens.fillings.items().len()).sum::<usize>();
            both
        })
    }
}

impl Evens {
    #[inline(never)]
    fn new(lister: &mut Lister, job: &Job, colour: usize, split: Option<&Split>) -> Self {
        let by_set = lister.list(job, EVEN, colour);
        let fillings = match split {
            None => by_set.map(|&(filling, _)| filling),
            Some(split) => {
                let classed =
                    by_set.items().iter().map(|&(filling, its)| (split.class_of(its), filling));
                Groups::new(split.classes(), classed)
            }
        };
        Self { grid: Grid::new(lister.size, job, EVEN, colour), fillings }
    }
}
