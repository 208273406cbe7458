//! Numbers the ways in which the colours can share out the columns of one parity.

use super::lines::{DARK, EVEN, Lines, ODD, SIDE, numbers, subsets, with_parity};
use super::plan::Job;
use super::symmetry::Weights;
use crate::Size;

/// A light filling's set of columns has the same number as a dark one's that is its complement.
/// Sets of one size are numbered from 0, and those that symmetry leaves out come last.
pub(super) struct ColumnSets {
    weights: Weights,
    /// The light queens' columns, by parity, by size and by number.
    sets: [[Vec<Lines>; SIDE + 1]; 2],
    /// The reverse, by parity and by the [`numbers`] of the light queens' columns.
    set_of: [Vec<u16>; 2],
}

impl ColumnSets {
    pub fn new(size: Size) -> Self {
        let weights = Weights::new(size);
        let mut this = Self { weights, sets: Default::default(), set_of: Default::default() };
        for parity in [EVEN, ODD] {
            let all = with_parity(size.full_row(), parity);
            let mut ordered: Vec<_> =
                subsets(all).map(|set| (weights.order(set, parity), set)).collect();
            ordered.sort_unstable();
            this.set_of[parity] = vec![0; numbers(all, parity) as usize + 1];
            for (_, set) in ordered {
                let of_its_size = &mut this.sets[parity][set.count_ones() as usize];
                this.set_of[parity][numbers(set, parity) as usize] = of_its_size.len() as u16;
                of_its_size.push(set);
            }
        }
        this
    }

    /// The number of the set, given the [`numbers`] of the columns that this colour takes.
    #[inline(always)]
    pub fn set_of(&self, parity: usize, colour: usize, taken: u32) -> u16 {
        let set_of = &self.set_of[parity];
        let all = set_of.len() - 1;
        set_of[if colour == DARK { all ^ taken as usize } else { taken as usize }]
    }

    /// The sets that a job's light queens can have. A light square's row and column
    /// have the same parity, so there are as many of each.
    pub fn of(&self, job: &Job, parity: usize) -> &[Lines] {
        &self.sets[parity][job.rows[parity].count_ones() as usize]
    }

    /// By parity, the weights of a job's sets, as far as the last that is not 0.
    pub fn weights(&self, job: &Job) -> [Vec<u16>; 2] {
        [EVEN, ODD].map(|parity| {
            let weigh = |&set| self.weights.of_columns(job.rows[ODD], set, parity);
            self.of(job, parity).iter().map(weigh).take_while(|&weight| weight > 0).collect()
        })
    }
}
