//! Sorts fillings into classes by which of the longest diagonals they take.
//!
//! About half of all fillings take any one of those, and two that both take it need not
//! be tested. So each diagonal that is split on spares a quarter of the tests.

use super::grid::{Diagonals, diagonals_through};
use crate::attacks::bits;
use crate::{Size, Square};

/// The diagonals' bits. Bit `i` of a class says whether the `i`th is taken.
pub(super) struct Split(Vec<usize>);

impl Split {
    pub fn new(size: Size, colour: usize) -> Self {
        let n = size.get();
        // More would leave the classes too small to pay for their tables.
        let wanted = match n {
            ..=17 => return Self(Vec::new()),
            18..=19 => 2,
            20 => 3,
            21 => 4,
            _ => 5,
        };
        let mut lengths = [0; Diagonals::BITS as usize];
        for square in (0..n * n).map(|i| Square::new(i / n, i % n)) {
            if (square.row + square.col) % 2 == colour {
                diagonals_through(square).into_iter().for_each(|diagonal| lengths[diagonal] += 1);
            }
        }
        let mut longest: Vec<usize> = (0..lengths.len()).collect();
        longest.sort_unstable_by_key(|&diagonal| n - lengths[diagonal]);
        longest.truncate(wanted);
        Self(longest)
    }

    pub fn classes(&self) -> usize {
        1 << self.0.len()
    }

    #[inline(always)]
    pub fn class_of(&self, diagonals: Diagonals) -> usize {
        self.0.iter().rfold(0, |class, bit| 2 * class + (diagonals >> bit & 1) as usize)
    }

    /// The diagonals that every filling of this class takes.
    pub fn taken_by(&self, class: usize) -> Diagonals {
        bits(class as u32).map(|i| 1 << self.0[i]).sum()
    }
}
