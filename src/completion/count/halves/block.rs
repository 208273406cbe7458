//! Tests one word against a block of up to 512 others at once.
//!
//! The block is turned on its side: one 128-bit vector for each of the 32 bits,
//! saying which of 128 words have that bit clear. The words that are disjoint
//! from a query are the AND of the vectors for the query's bits. To do less per
//! query, its bits are taken six or seven at a time, and the AND for every value
//! of each such field is tabled in advance: five look-ups answer a query.

use wide::u32x4;

/// How many words one vector answers for. Word `i` has bit `i / 4` of lane `i % 4`.
pub(super) const LANES: usize = 128;
/// The most vectors in a block: its table is then 28 KB, and fits the fastest cache.
pub(super) const MAX_VECTORS: usize = 4;

/// The lowest bit and the width of each field of a query.
const FIELDS: [(usize, usize); 5] = [(0, 6), (6, 6), (12, 6), (18, 7), (25, 7)];
const ENTRIES: usize = 3 * 64 + 2 * 128;

/// Room for one block's table.
pub(super) struct Block(Box<Aligned>);

/// Starts on a cache line, so that the widest entry takes only one.
#[repr(align(64))]
struct Aligned([u32x4; MAX_VECTORS * ENTRIES]);

impl Default for Block {
    fn default() -> Self {
        Self(Box::new(Aligned([u32x4::ZERO; _])))
    }
}

/// For each value of each field, the words of a block that have none of its bits.
pub(super) struct Table<'a, const VECTORS: usize>(&'a [[u32x4; VECTORS]; ENTRIES]);

impl Block {
    /// Builds the table of `words`, which must need exactly `VECTORS` vectors.
    #[inline(never)]
    pub fn load<const VECTORS: usize>(&mut self, words: &[u32]) -> Table<'_, VECTORS> {
        let entries: &mut [[u32x4; VECTORS]; ENTRIES] = self
            .0
            .0
            .as_chunks_mut()
            .0
            .first_chunk_mut()
            .expect("there is room for the widest table");
        let mut slices = [[u32x4::ZERO; 32]; VECTORS];
        for (slices, words) in slices.iter_mut().zip(words.chunks(LANES)) {
            transpose(words, slices);
        }
        let mut every_word = [u32x4::MAX; VECTORS];
        let in_last = words.len() - (VECTORS - 1) * LANES;
        let in_lane = |lane| ((1u64 << ((in_last + 3 - lane) / 4)) - 1) as u32;
        every_word[VECTORS - 1] = u32x4::from_array(std::array::from_fn(in_lane));

        let mut start = 0;
        for (lowest, width) in FIELDS {
            // Each further bit doubles the values tabled so far.
            entries[start] = every_word;
            for bit in 0..width {
                let clear: [u32x4; VECTORS] = std::array::from_fn(|i| !slices[i][lowest + bit]);
                let (without, with) = entries[start..].split_at_mut(1 << bit);
                for (without, with) in without.iter().zip(with) {
                    *with = std::array::from_fn(|i| without[i] & clear[i]);
                }
            }
            start += 1 << width;
        }
        Table(entries)
    }
}

impl<const VECTORS: usize> Table<'_, VECTORS> {
    /// A bit for each of the block's words that shares no bit with `query`.
    #[inline(always)]
    pub fn disjoint_from(&self, query: u32) -> [u32x4; VECTORS] {
        let mut start = 0;
        let entries: [_; FIELDS.len()] = std::array::from_fn(|f| {
            let (lowest, width) = FIELDS[f];
            let entry = &self.0[start + (query as usize >> lowest) % (1 << width)];
            start += 1 << width;
            entry
        });
        // One vector after another, or the loads would overflow the registers.
        std::array::from_fn(|i| entries.iter().fold(u32x4::MAX, |and, entry| and & entry[i]))
    }

    /// How many pairs of a query and a word of the block share no bit.
    #[inline(never)]
    pub fn count(&self, queries: &[u32]) -> u64 {
        // Counting a vector's bits is slow, so vectors are first added up in
        // binary, bit by bit, and only what carries into the fours is counted.
        let (mut ones, mut twos, mut fours) = (u32x4::ZERO, u32x4::ZERO, 0);
        for &query in queries {
            let disjoint = self.disjoint_from(query);
            let vector = |i: usize| disjoint.get(i).copied().unwrap_or(u32x4::ZERO);
            let first = add(&mut ones, vector(0), vector(1));
            let second = add(&mut ones, vector(2), vector(3));
            fours += count_ones(add(&mut twos, first, second));
        }
        count_ones(ones) + 2 * count_ones(twos) + 4 * fours
    }
}

/// Adds `a` and `b` to `sum` in each of the 128 places, and returns the carries.
#[inline(always)]
fn add(sum: &mut u32x4, a: u32x4, b: u32x4) -> u32x4 {
    let odd = a ^ b;
    let carry = (a & b) | (odd & *sum);
    *sum ^= odd;
    carry
}

#[inline(always)]
fn count_ones(vector: u32x4) -> u64 {
    let [low, high]: [u64; 2] = wide::bytemuck::cast(vector);
    u64::from(low.count_ones() + high.count_ones())
}

/// Sets `slices[b]` to bit `b` of each of up to 128 words. Each lane holds a
/// 32×32 matrix of bits, transposed by swapping ever smaller off-diagonal blocks.
#[inline(never)]
fn transpose(words: &[u32], slices: &mut [u32x4; 32]) {
    // The usual xor, and, xor becomes a `v128.bitselect`, which Firefox 102 and 115 get wrong.
    #[inline(always)]
    fn swap_blocks<const SIDE: usize>(rows: &mut [u32x4; 32], low_halves: u32) {
        let (low, high) = (u32x4::splat(low_halves), u32x4::splat(!low_halves));
        for pair in 0..16 {
            let row = pair / SIDE * 2 * SIDE + pair % SIDE;
            let (upper, lower) = (rows[row], rows[row + SIDE]);
            rows[row] = (upper & low) | (lower & low) << SIDE as u32;
            rows[row + SIDE] = (upper & high) >> SIDE as u32 | (lower & high);
        }
    }
    wide::bytemuck::cast_slice_mut(slices)[..words.len()].copy_from_slice(words);
    swap_blocks::<16>(slices, 0x0000_FFFF);
    swap_blocks::<8>(slices, 0x00FF_00FF);
    swap_blocks::<4>(slices, 0x0F0F_0F0F);
    swap_blocks::<2>(slices, 0x3333_3333);
    swap_blocks::<1>(slices, 0x5555_5555);
}
