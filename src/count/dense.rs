//! Counts the placements of one colour on every set of columns, without visiting them.
//!
//! The odd rows' fillings are laid out so that each byte of a block holds up to eight with the
//! same set of columns. Counting the bits of each byte then counts for 64 sets at once.

use wide::bytemuck::{cast, cast_slice};
use wide::{u8x16, u16x8, u32x4};

use super::block::{Block, Table, VECTORS, look_ups};
use super::evens::Evens;
use super::grid::{Filling, PAIRS};
use super::groups::Groups;
use super::lister::Listed;

/// A vector of a block serves so many neighbouring sets of columns, a byte each.
const STRIP: usize = 16;
/// So many counts of up to 8 can be added in a byte.
const MAX_ADDED: usize = 31;

/// A count for each set of columns of the even rows' queens, and each of the odd rows'.
///
/// Sixteen bits are enough: a counted colour has at most 11 queens, whose two grids
/// have under 16,384 pairs of fillings on any sets of columns, and a weight is at most 4.
#[derive(Default)]
pub(super) struct Counts {
    /// Row by row.
    strips: Vec<[u16x8; 2]>,
    strips_in_row: usize,
}

impl Counts {
    /// Starts again from 0, for so many sets of the even rows' columns and of the odd rows'.
    pub fn reset(&mut self, even_sets: usize, odd_sets: usize) {
        self.strips_in_row = odd_sets.div_ceil(STRIP);
        self.strips.clear();
        self.strips.resize(even_sets * self.strips_in_row, Default::default());
    }

    /// Multiplies each count by the smaller of its two sets' weights.
    #[inline(never)]
    pub fn weigh(&mut self, even_weights: &[u16], odd_weights: &[u16]) {
        let mut odd_weights = odd_weights.to_vec();
        odd_weights.resize(self.strips_in_row * STRIP, 0);
        let (odd_weights, _) = odd_weights.as_chunks();
        for (row, &even_weight) in self.strips.chunks_mut(self.strips_in_row).zip(even_weights) {
            for (counts, &weights) in row.as_flattened_mut().iter_mut().zip(odd_weights) {
                *counts *= u16x8::from_array(weights).min(u16x8::splat(even_weight));
            }
        }
    }

    /// Reads the count for the even rows' set and the odd rows'.
    #[inline(always)]
    pub fn reader(&self) -> impl Fn(usize, usize) -> u64 + Copy {
        let counts: &[u16] = cast_slice(&self.strips);
        let row_length = self.strips_in_row * STRIP;
        move |even_set, odd_set| counts[even_set * row_length + odd_set].into()
    }
}

/// The odd rows' fillings, laid out by their sets of columns.
pub(super) struct Strips {
    blocks: Vec<Block>,
    /// For each vector of the blocks, which strip of a row of [`Counts`] it adds to.
    strip_of: Vec<usize>,
}

impl Strips {
    /// `fillings` must be in order of their sets.
    #[inline(never)]
    pub fn new(fillings: &[Listed]) -> Self {
        let set_of = |(filling, _): &Listed| usize::from(filling.set);
        let mut this = Self { blocks: Vec::new(), strip_of: Vec::new() };
        for strip in fillings.chunk_by(|a, b| set_of(a) / STRIP == set_of(b) / STRIP) {
            let first_vector = this.strip_of.len();
            for same_set in strip.chunk_by(|a, b| set_of(a) == set_of(b)) {
                let set = set_of(&same_set[0]);
                // A strip's first eight sets have the even bytes, so a mask can widen them.
                let byte = set % 8 * 2 + set % STRIP / 8;
                for (vector, eight) in (first_vector..).zip(same_set.chunks(8)) {
                    if vector == this.strip_of.len() {
                        this.strip_of.push(set / STRIP);
                        this.blocks.resize_with(vector / VECTORS + 1, || Block::EMPTY);
                    }
                    let first_member = vector % VECTORS * 128 + byte * 8;
                    for (member, &(_, diagonals)) in (first_member..).zip(eight) {
                        this.blocks[vector / VECTORS].insert(member, diagonals);
                    }
                }
            }
        }
        this.strip_of.resize(this.blocks.len() * VECTORS, 0);
        this
    }

    /// Adds to `counts` each pair of one of these and a filling of the even rows that is safe.
    pub fn count(
        &self,
        Evens { grid, fillings: by_set }: &Evens,
        table: &mut Table,
        counts: &mut Counts,
    ) {
        let count_block = match look_ups(grid) {
            2 => count_block::<2>,
            3 => count_block::<3>,
            4 => count_block::<4>,
            _ => count_block::<PAIRS>,
        };
        for (block, &strips) in self.blocks.iter().zip(self.strip_of.as_chunks().0) {
            table.load(block, grid);
            count_block(table, by_set, strips, counts);
        }
    }
}

#[inline(never)]
fn count_block<const LOOK_UPS: usize>(
    table: &Table,
    by_set: &Groups<Filling>,
    strips: [usize; VECTORS],
    counts: &mut Counts,
) {
    for (fillings, row) in by_set.iter().zip(counts.strips.chunks_exact_mut(counts.strips_in_row)) {
        for fillings in fillings.chunks(MAX_ADDED) {
            let mut sums = [u8x16::ZERO; VECTORS];
            for filling in fillings {
                let safe = table.safe_from::<LOOK_UPS>(filling);
                sums = std::array::from_fn(|i| sums[i] + count_ones(safe[i]));
            }
            for i in 0..VECTORS {
                let both: u16x8 = cast(sums[i]);
                let [first_eight, last_eight] = &mut row[strips[i]];
                *first_eight += both & u16x8::splat(0xFF);
                *last_eight += both >> 8;
            }
        }
    }
}

/// The number of ones in each byte, by wasm's instruction for it.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn count_ones(bits: u32x4) -> u8x16 {
    cast(core::arch::wasm32::i8x16_popcnt(cast(bits)))
}

/// The number of ones in each byte, by adding neighbouring bits, then pairs, then fours.
#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn count_ones(bits: u32x4) -> u8x16 {
    let twos = bits - (bits >> 1 & u32x4::splat(0x5555_5555));
    let fours = (twos & u32x4::splat(0x3333_3333)) + (twos >> 2 & u32x4::splat(0x3333_3333));
    cast((fours + (fours >> 4)) & u32x4::splat(0x0F0F_0F0F))
}

#[cfg(test)]
mod tests {
    use crate::Size;
    use crate::count::MAX_COUNTED;
    use crate::count::lines::{EVEN, LIGHT, SIDE, subsets, with_parity};
    use crate::count::lister::Lister;
    use crate::count::plan::Job;

    #[test]
    fn a_weighted_count_fits_sixteen_bits() {
        let size = Size::new(MAX_COUNTED).unwrap();
        let mut lister = Lister::new(size);
        // By the number of queens, the most fillings that any rows and columns have.
        let mut most = [0; SIDE + 1];
        for rows in subsets(with_parity(size.full_row(), EVEN)) {
            let job = Job { rows: [rows, 0], weight: 1, queens: [0; 2] };
            let most = &mut most[rows.count_ones() as usize];
            *most = lister.list(&job, EVEN, LIGHT).iter().map(<[_]>::len).fold(*most, usize::max);
        }
        for (even, odd) in (0..=SIDE).flat_map(|a| (0..=SIDE - a).map(move |b| (a, b))) {
            assert!(most[even] * most[odd] < 16_384, "{even} and {odd} queens");
        }
    }
}
