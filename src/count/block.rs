//! Tests one filling against a block of up to 512 others at once.
//!
//! The block is turned on its side: for each diagonal, a bit for each member that takes it.
//! The members that are safe from a queen take neither of her diagonals, and those that are
//! safe from several queens are the AND of these. To do less for each filling, that AND is
//! tabled for every way to put queens in two rows: six queens then take three look-ups.

use wide::u32x4;

use super::grid::{Diagonals, Filling, Grid, PAIRS};
use crate::attacks::bits;

pub(super) const VECTORS: usize = 4;
pub(super) const BLOCK_SIZE: usize = 128 * VECTORS;

/// A bit for each member of a block. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Members([u32x4; VECTORS]);

impl Members {
    const NONE: Self = Self([u32x4::ZERO; _]);

    #[inline(always)]
    fn insert(&mut self, member: usize) {
        let bytes: &mut [u8; BLOCK_SIZE / 8] = wide::bytemuck::cast_mut(&mut self.0);
        bytes[member % BLOCK_SIZE / 8] |= 1 << (member % 8);
    }

    #[inline(always)]
    fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }

    #[inline(always)]
    fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}

pub(super) struct Block {
    all: Members,
    on_diagonal: [Members; Diagonals::BITS as usize],
}

impl Block {
    pub const EMPTY: Self = Self { all: Members::NONE, on_diagonal: [Members::NONE; _] };

    /// Makes a filling that takes these diagonals the member with this number.
    #[inline(always)]
    pub fn insert(&mut self, member: usize, diagonals: Diagonals) {
        self.all.insert(member);
        for (down, up) in bits(diagonals as u32).zip(bits((diagonals >> 32) as u32)) {
            self.on_diagonal[down].insert(member);
            self.on_diagonal[32 + up].insert(member);
        }
    }

    /// Visits each square in the `i`th row of a grid, with the members that do not attack it.
    #[inline(always)]
    fn for_each_square(&self, grid: &Grid, i: usize, mut visit: impl FnMut(usize, Members)) {
        // Past the grid's last row, a filling's bits are 0 and stand for no queen.
        let Some(&row) = grid.rows.get(i) else { return visit(0, self.all) };
        let [down, up] = grid.first_diagonals(row).map(|first| &self.on_diagonal[first..]);
        for j in bits(grid.columns) {
            visit(j, self.all.without(&down[j]).without(&up[j]));
        }
    }
}

/// How many look-ups a filling of this grid takes. The loops are compiled for each such number.
pub(super) fn look_ups(grid: &Grid) -> usize {
    match grid.rows.len().div_ceil(2) {
        ..=2 => 2,
        pairs @ 3..=4 => pairs,
        _ => PAIRS,
    }
}

/// For each byte of [`Filling::pairs`] and each of its values, the members that are safe.
pub(super) struct Table(Box<[[Members; 256]; PAIRS]>);

impl Default for Table {
    fn default() -> Self {
        Self(vec![[Members::NONE; _]; PAIRS].try_into().ok().expect("it has that length"))
    }
}

impl Table {
    /// Prepares to test the fillings of `grid` against `block`.
    #[inline(never)]
    pub fn load(&mut self, block: &Block, grid: &Grid) {
        for (pair, entries) in self.0[..look_ups(grid)].iter_mut().enumerate() {
            let (by_second, _) = entries.as_chunks_mut::<16>();
            // No column has number 15, so those entries are room to work in.
            let (firsts, by_second) = by_second.split_last_mut().expect("there are 16");
            let first_columns = if 2 * pair < grid.rows.len() { grid.columns } else { 1 };
            block.for_each_square(
                grid,
                2 * pair,
                #[inline(always)]
                |j, safe| firsts[j] = safe,
            );
            block.for_each_square(
                grid,
                2 * pair + 1,
                #[inline(always)]
                |j, safe| {
                    let entries = &mut by_second[j];
                    for first in bits(first_columns) {
                        entries[first % 16] = firsts[first % 16].and(&safe);
                    }
                },
            );
        }
    }

    /// A bit for each member that shares no diagonal with `filling`.
    #[inline(always)]
    pub fn safe_from<const LOOK_UPS: usize>(&self, filling: &Filling) -> [u32x4; VECTORS] {
        let entry = |pair: usize| &self.0[pair][usize::from(filling.pairs[pair])];
        let entries: [_; LOOK_UPS] = std::array::from_fn(entry);
        // One vector after another, or the loads would overflow the registers.
        std::array::from_fn(|i| entries.iter().fold(u32x4::MAX, |and, entry| and & entry.0[i]))
    }
}
