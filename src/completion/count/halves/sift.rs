//! Picks words out of lists, four at a time.

use wide::bytemuck::cast;
use wide::{u8x16, u32x4};

/// How many groups of four words make a sample.
const SAMPLE: usize = 32;

/// Whether bytes can be shuffled in one instruction. Plain x86-64 cannot.
const CAN_SHUFFLE: bool =
    cfg!(any(target_feature = "simd128", target_feature = "ssse3", target_feature = "neon"));

/// For each set of wanted lanes, the shuffle that moves them to the front and the rest to the back.
const SHUFFLES: [[u8; 16]; 16] = {
    let mut shuffles = [[0; 16]; 16];
    let mut wanted = 0usize;
    while wanted < 16 {
        let mut next = [4 * wanted.count_ones() as usize, 0];
        let mut byte = 0;
        while byte < 16 {
            let is_wanted = wanted >> (byte / 4) & 1;
            shuffles[wanted][next[is_wanted]] = byte;
            next[is_wanted] += 1;
            byte += 1;
        }
        wanted += 1;
    }
    shuffles
};

/// The same words with the wanted ones first, and how many those are. Callers write
/// all four and then move on by that many: a branch for each would be a coin toss.
#[inline(always)]
pub(super) fn wanted_first(words: u32x4, is_wanted: u32x4) -> ([u32; 4], usize) {
    let wanted = is_wanted.to_bitmask() as usize % 16;
    let shuffle = &SHUFFLES[wanted];
    let moved = if CAN_SHUFFLE {
        cast(cast::<_, u8x16>(words).shuffle(u8x16::from_array(*shuffle)))
    } else {
        std::array::from_fn(|lane| words.as_array()[usize::from(shuffle[4 * lane]) / 4 % 4])
    };
    (moved, wanted.count_ones() as usize)
}

/// Copies `words` to `room`, and returns those without `bit` and those with it.
#[inline(never)]
pub(super) fn partition<'a>(
    words: &[u32],
    bit: usize,
    room: &'a mut Vec<u32>,
) -> (&'a [u32], &'a [u32]) {
    if room.len() < words.len() {
        room.resize(words.len(), 0);
    }
    let room = &mut room[..words.len()];
    // Words are written at both ends of the gap between the two lists, which closes on the last.
    let (mut front, mut back) = (0, words.len());
    let (odd_words, fours) = words.as_rchunks::<4>();
    for &word in odd_words {
        let has_bit = (word >> bit & 1) as usize;
        (room[front], room[back - 1]) = (word, word);
        (front, back) = (front + 1 - has_bit, back - has_bit);
    }
    for &four in fours {
        let four = u32x4::from_array(four);
        let is_without = (four & u32x4::splat(1 << bit)).simd_eq(u32x4::ZERO);
        let (moved, without) = wanted_first(four, is_without);
        let gap = &mut room[front..back];
        *gap.first_chunk_mut().expect("there is room for these four") = moved;
        *gap.last_chunk_mut().expect("there is room for these four") = moved;
        (front, back) = (front + without, back - (4 - without));
    }
    room.split_at(front)
}

/// For each bit, how many words have it among 128 taken evenly from the list.
#[inline(never)]
pub(super) fn count_bits_in_sample(words: &[u32]) -> [u32; 32] {
    let (fours, _) = words.as_chunks::<4>();
    // Byte `k` of `sums[i]` counts bit `8k + i`.
    let mut sums = [u32x4::ZERO; 8];
    for i in 0..SAMPLE {
        let four = u32x4::from_array(fours[i * fours.len() / SAMPLE]);
        for (shift, sum) in (0u32..).zip(&mut sums) {
            *sum += (four >> shift) & u32x4::splat(0x0101_0101);
        }
    }
    let sums = sums.map(|sum| sum.to_array().iter().sum::<u32>());
    std::array::from_fn(|bit| sums[bit % 8] >> (bit / 8 * 8) & 255)
}
