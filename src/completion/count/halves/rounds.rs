//! Goes through every set of columns that the top half of a case can have.
//!
//! It goes in rounds, so that a quadrant is seldom listed and few are kept. A round lists the right
//! quadrants of a few sets, and each meets the left ones of every set that makes up the number.

use std::task::Poll;

use super::cases::Case;
use super::cut::{BOTTOM, Cut, LEFT, RIGHT, TOP};
use super::fillings::Fillings;
use super::half;
use super::join::Join;
use super::quadrant::Quadrants;
use crate::Fuel;
use crate::count::subsets;

/// A round takes no further set once it has so many fillings.
const ROUND_FILLINGS: usize = 150_000;

/// The count of one case. A set of columns is always the top half's; the bottom has the rest.
pub(super) struct Rounds {
    cut: Cut,
    /// By half.
    quadrants: [Quadrants; 2],
    /// The sets of right columns that have had no round, in order of size.
    rights_to_come: Vec<u32>,
    /// This round's right quadrants, each by half.
    rights: Vec<[Fillings; 2]>,
    /// The sets of left columns that they have yet to meet.
    lefts_to_come: Vec<u32>,
    left: [Fillings; 2],
    /// How many of `rights` have yet to meet `left`.
    unmet: usize,
    /// Room for each half's words.
    rooms: [Vec<u32>; 2],
}

impl Rounds {
    pub fn new(case: &Case, cut: Cut) -> Self {
        let by_size = |size| subsets_of_size(cut.columns[RIGHT], size);
        Self {
            quadrants: [TOP, BOTTOM].map(|half| Quadrants::new(case, &cut, half)),
            rights_to_come: (0..=cut.rows[TOP].count_ones()).flat_map(by_size).collect(),
            cut,
            rights: Vec::new(),
            lefts_to_come: Vec::new(),
            left: Default::default(),
            unmet: 0,
            rooms: Default::default(),
        }
    }

    /// Adds completions to `total` for as long as the fuel lasts.
    pub fn poll(&mut self, join: &mut Join, total: &mut u64, fuel: &mut Fuel) -> Poll<()> {
        while !fuel.is_spent() {
            if self.unmet > 0 {
                self.unmet -= 1;
                *total += self.meet(self.unmet, join, fuel);
            } else if let Some(columns) = self.lefts_to_come.pop() {
                if let Some(left) = self.list(LEFT, columns, fuel) {
                    (self.left, self.unmet) = (left, self.rights.len());
                }
            } else if let Some(columns) = self.rights_to_come.last() {
                self.start_round(columns.count_ones(), fuel);
            } else {
                return Poll::Ready(());
            }
        }
        Poll::Pending
    }

    /// Takes the next few sets of right columns, all of this size.
    fn start_round(&mut self, size: u32, fuel: &mut Fuel) {
        self.rights.clear();
        let mut fillings = 0;
        while fillings < ROUND_FILLINGS
            && let Some(columns) = self.rights_to_come.pop_if(|set| set.count_ones() == size)
        {
            if let Some(right) = self.list(RIGHT, columns, fuel) {
                fillings += right[TOP].len() + right[BOTTOM].len();
                self.rights.push(right);
            }
        }
        if !self.rights.is_empty() {
            let on_left = self.cut.rows[TOP].count_ones() - size;
            self.lefts_to_come.extend(subsets_of_size(self.cut.columns[LEFT], on_left));
        }
    }

    /// The fillings of a side's two quadrants, if both have any.
    fn list(&mut self, side: usize, columns: u32, fuel: &mut Fuel) -> Option<[Fillings; 2]> {
        let others = self.cut.columns[side] ^ columns;
        let [top, bottom] = &mut self.quadrants;
        if !top.reaches(columns) || !bottom.reaches(others) {
            return None;
        }
        Some([top.list(side, columns, fuel)?, bottom.list(side, others, fuel)?])
    }

    /// The completions on the columns of `self.left` and of one of `self.rights`.
    fn meet(&mut self, right: usize, join: &mut Join, fuel: &mut Fuel) -> u64 {
        let (left, right) = (&self.left, &self.rights[right]);
        let [top_room, bottom_room] = &mut self.rooms;
        let tops = half::list(&left[TOP], &right[TOP], top_room, fuel);
        if tops.is_empty() {
            return 0;
        }
        let bottoms = half::list(&left[BOTTOM], &right[BOTTOM], bottom_room, fuel);
        join.count(tops, bottoms, fuel)
    }
}

fn subsets_of_size(lines: u32, size: u32) -> impl Iterator<Item = u32> {
    subsets(lines).filter(move |set| set.count_ones() == size)
}
