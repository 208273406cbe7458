//! Counts the pairs of words, one from each of two lists, that share no bit.
//!
//! Long lists are first split on their busiest bit: the words that have it need
//! not meet each other, which spares a fifth of the pairs at each split. The
//! shorter list is then cut into blocks, and each block answers all of the longer.

use super::block::{Block, LANES, MAX_VECTORS};
use super::sift::{count_bits_in_sample, sift};

const BLOCK_WORDS: usize = MAX_VECTORS * LANES;

#[derive(Default)]
pub(super) struct Join {
    block: Block,
    /// Room for the lists that splits make, kept between calls.
    spare: Vec<Vec<u32>>,
}

impl Join {
    pub fn count(&mut self, a: &[u32], b: &[u32]) -> u64 {
        let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        if short.len() > BLOCK_WORDS
            && let Some(pairs) = self.split(short, long)
        {
            return pairs;
        }
        short.chunks(BLOCK_WORDS).map(|words| self.count_block(words, long)).sum()
    }

    /// Declines if no bit is common enough to be worth splitting on.
    fn split(&mut self, short: &[u32], long: &[u32]) -> Option<u64> {
        let (in_short, in_long) = (count_bits_in_sample(short), count_bits_in_sample(long));
        let bit = (0..32).max_by_key(|&bit| in_short[bit] * in_long[bit])?;
        let mut rooms = [(); 2].map(|()| self.spare.pop().unwrap_or_default());
        let [short_room, long_room] = &mut rooms;

        // Only whole vectors are split off; any odd words stay with the rest.
        let with_bit = sift(short, bit, true, short_room, 0);
        let split_off = with_bit / LANES * LANES;
        let pairs = (split_off > 0 && in_long[bit] > 0).then(|| {
            sift(short, bit, false, short_room, with_bit);
            let without_bit = sift(long, bit, false, long_room, 0);
            self.count(&short_room[..split_off], &long_room[..without_bit])
                + self.count(&short_room[split_off..short.len()], long)
        });
        self.spare.extend(rooms);
        pairs
    }

    fn count_block(&mut self, words: &[u32], queries: &[u32]) -> u64 {
        match words.len().div_ceil(LANES) {
            1 => self.block.load::<1>(words).count(queries),
            2 => self.block.load::<2>(words).count(queries),
            3 => self.block.load::<3>(words).count(queries),
            _ => self.block.load::<4>(words).count(queries),
        }
    }
}
