//! Counts the pairs of words, one from each of two lists, that share no bit.
//!
//! While both lists are long, they are split on their busiest bit: the words
//! that have it need not meet each other, which spares a quarter of the pairs or more at
//! each split. The shorter list then fits a block, which answers all of the longer.

use wide::u32x4;

use super::block::{Block, LANES, MAX_VECTORS};
use super::sift::{count_bits_in_sample, partition};
use crate::Fuel;

const BLOCK_WORDS: usize = MAX_VECTORS * LANES;
/// So few words are tested in the time of a look-up, and so few pairs in the time of making
/// a table. Most lists are this short with 12 empty rows.
const MAX_FEW_WORDS: usize = 12;
const MAX_FEW_PAIRS: usize = 2_000;

#[derive(Default)]
pub(super) struct Join {
    block: Block,
    /// Room for the lists that splits make, kept between calls.
    spare: Vec<Vec<u32>>,
}

impl Join {
    pub fn count(&mut self, a: &[u32], b: &[u32], fuel: &mut Fuel) -> u64 {
        let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        if short.len() <= MAX_FEW_WORDS || short.len().saturating_mul(long.len()) <= MAX_FEW_PAIRS {
            fuel.burn((short.len() * long.len() / 32) as u64);
            return test_each_pair(short, long);
        }
        if short.len() > BLOCK_WORDS
            && let Some(bit) = busiest_bit(short, long)
        {
            return self.split(short, long, bit, fuel);
        }
        short.chunks(BLOCK_WORDS).map(|words| self.count_block(words, long, fuel)).sum()
    }

    /// It is the longer list that is cut in two, so that the lists grow alike.
    /// They often differ tenfold, and then this allows several more splits.
    fn split(&mut self, short: &[u32], long: &[u32], bit: usize, fuel: &mut Fuel) -> u64 {
        fuel.burn(((short.len() + long.len()) / 16) as u64);
        let mut rooms = [(); 2].map(|()| self.spare.pop().unwrap_or_default());
        let [short_room, long_room] = &mut rooms;
        let (short_without, _) = partition(short, bit, short_room);
        let (long_without, long_with) = partition(long, bit, long_room);
        let pairs =
            self.count(long_with, short_without, fuel) + self.count(long_without, short, fuel);
        self.spare.extend(rooms);
        pairs
    }

    fn count_block(&mut self, words: &[u32], queries: &[u32], fuel: &mut Fuel) -> u64 {
        let vectors = words.len().div_ceil(LANES);
        fuel.burn((vectors * 80 + queries.len() * (2 + vectors) / 6) as u64);
        match vectors {
            1 => self.block.load::<1>(words).count(queries),
            2 => self.block.load::<2>(words).count(queries),
            3 => self.block.load::<3>(words).count(queries),
            _ => self.block.load::<4>(words).count(queries),
        }
    }
}

/// The bit that the most pairs seem to share, if any do.
fn busiest_bit(a: &[u32], b: &[u32]) -> Option<usize> {
    let (in_a, in_b) = (count_bits_in_sample(a), count_bits_in_sample(b));
    let pairs = |&bit: &usize| in_a[bit] * in_b[bit];
    (0..32).max_by_key(pairs).filter(|bit| pairs(bit) > 0)
}

#[inline(never)]
fn test_each_pair(short: &[u32], long: &[u32]) -> u64 {
    let (fours, others) = long.as_chunks();
    let (mut by_lane, mut pairs) = (u32x4::ZERO, 0);
    for &word in short {
        for &four in fours {
            // A comparison that holds is all ones, which is -1.
            by_lane -= (u32x4::from_array(four) & u32x4::splat(word)).simd_eq(u32x4::ZERO);
        }
        pairs += others.iter().filter(|&other| other & word == 0).count() as u64;
    }
    pairs + by_lane.to_array().into_iter().map(u64::from).sum::<u64>()
}
