//! Counts the pairs of words, one from each of two lists, that share no bit.
//!
//! Long lists are first split on their lowest bits, which are the busiest
//! diagonals: the words that have the bit need not meet each other. The shorter
//! list is then cut into blocks, and each block answers all of the longer one.

use super::block::{Block, LANES, MAX_VECTORS};

const BLOCK_WORDS: usize = MAX_VECTORS * LANES;

#[derive(Default)]
pub(super) struct Join(Block);

impl Join {
    /// The number of disjoint pairs. The lists are left in another order.
    pub fn count(&mut self, a: &mut [u32], b: &mut [u32]) -> u64 {
        self.split(a, b, 1)
    }

    fn split(&mut self, a: &mut [u32], b: &mut [u32], bit: u32) -> u64 {
        let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
        if short.len() <= BLOCK_WORDS || bit == 0 {
            return short.chunks(BLOCK_WORDS).map(|words| self.count_block(words, long)).sum();
        }
        // Only whole vectors are split off; any odd words stay with the rest.
        let with_bit = move_to_front(short, bit, bit) / LANES * LANES;
        let (with_bit, rest) = short.split_at_mut(with_bit);
        let without_bit = move_to_front(long, bit, 0);
        self.split(with_bit, &mut long[..without_bit], bit << 1) + self.split(rest, long, bit << 1)
    }

    fn count_block(&mut self, words: &[u32], queries: &[u32]) -> u64 {
        match words.len().div_ceil(LANES) {
            1 => self.0.load::<1>(words).count(queries),
            2 => self.0.load::<2>(words).count(queries),
            3 => self.0.load::<3>(words).count(queries),
            _ => self.0.load::<4>(words).count(queries),
        }
    }
}

/// Moves the words with `word & bit == wanted` to the front, and says how many they are.
/// Every word is swapped, wanted or not: a branch here would be a coin toss.
#[inline(never)]
fn move_to_front(words: &mut [u32], bit: u32, wanted: u32) -> usize {
    let mut front = 0;
    for i in 0..words.len() {
        let is_wanted = words[i] & bit == wanted;
        words.swap(front, i);
        front += usize::from(is_wanted);
    }
    front
}
