//! Lists every way to fill one half of the board on a given set of columns.
//!
//! Such a filling is one of the left quadrant on some of the half's rows, and one
//! of the right quadrant on the others, if the two share no diagonal.

use wide::u32x4;

use super::fillings::{Filling, Fillings};
use super::sift::wanted_first;
use crate::Fuel;

/// Room is made for the pairs of so many fillings at a time.
const BATCH: usize = 256;

/// The word of each of the half's fillings, written in `room`.
pub(super) fn list<'a>(
    left: &Fillings,
    right: &Fillings,
    room: &'a mut Vec<u32>,
    fuel: &mut Fuel,
) -> &'a [u32] {
    // The quadrant with the longer runs wastes less on padding.
    let (few, many) = if left.len() <= right.len() { (left, right) } else { (right, left) };
    let mut end = 0;
    for batch in few.one_by_one.chunks(BATCH) {
        let most = end + batch.len() * many.longest_run + 4;
        if room.len() < most {
            room.resize(most, 0);
        }
        end += pair(batch, many, &mut room[end..]);
    }
    fuel.burn((few.len() + end / 4) as u64);
    &room[..end]
}

/// Writes the word of each pair that fills the half, and says how many there are.
#[inline(never)]
fn pair(ours: &[Filling], theirs: &Fillings, room: &mut [u32]) -> usize {
    let (fours, starts) = (&theirs.fours[..], &theirs.starts[..]);
    let mut end = 0;
    for filling in ours {
        // Taking the complements of sets reverses their order.
        let run = starts.len() - 2 - filling.run as usize;
        let (word, seam) = (u32x4::splat(filling.word), u32x4::splat(filling.seam));
        for four in &fours[starts[run]..starts[run + 1]] {
            let fits = (four.seams & seam).simd_eq(u32x4::ZERO);
            let (moved, fitting) = wanted_first(four.words | word, fits);
            room[end..end + 4].copy_from_slice(&moved);
            end += fitting;
        }
    }
    end
}
