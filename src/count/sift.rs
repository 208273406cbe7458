//! Looking at one bit of many words, four words at a time.

use wide::bytemuck::cast;
use wide::{i32x4, u8x16, u32x4};

/// How many groups of four words make a sample.
const SAMPLE: usize = 32;

/// Whether bytes can be shuffled in one instruction. Plain x86-64 cannot.
const CAN_SHUFFLE: bool =
    cfg!(any(target_feature = "simd128", target_feature = "ssse3", target_feature = "neon"));

/// For each set of wanted lanes, the shuffle that moves them to the front.
const SHUFFLES: [[u8; 16]; 16] = {
    let mut shuffles = [[0; 16]; 16];
    let mut wanted = 0;
    while wanted < 16 {
        let (mut byte, mut kept) = (0, 0);
        while byte < 16 {
            if wanted >> (byte / 4) & 1 == 1 {
                shuffles[wanted][kept] = byte;
                kept += 1;
            }
            byte += 1;
        }
        wanted += 1;
    }
    shuffles
};

/// Copies the words whose `bit` is `set`, or clear, to `room[start..]`, and says
/// where they end. Every word is written, and kept only if it is wanted: a
/// branch here would be a coin toss.
#[inline(never)]
pub(super) fn sift(
    words: &[u32],
    bit: usize,
    set: bool,
    room: &mut Vec<u32>,
    start: usize,
) -> usize {
    if room.len() < words.len() + 4 {
        room.resize(words.len() + 4, 0);
    }
    let room = &mut room[..];
    let (fours, rest) = if CAN_SHUFFLE { words.as_chunks::<4>() } else { (&[][..], words) };
    let (mask, wanted_bit) = (1 << bit, u32::from(set) << bit);
    let mut end = start;
    for &four in fours {
        let is_wanted =
            (u32x4::from_array(four) & u32x4::splat(mask)).simd_eq(u32x4::splat(wanted_bit));
        let wanted = cast::<_, i32x4>(is_wanted).to_bitmask() as usize % 16;
        let moved: [u32; 4] =
            cast(cast::<_, u8x16>(four).shuffle(cast::<_, u8x16>(SHUFFLES[wanted])));
        room[end..end + 4].copy_from_slice(&moved);
        end += wanted.count_ones() as usize;
    }
    for &word in rest {
        room[end] = word;
        end += usize::from(word & mask == wanted_bit);
    }
    end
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
