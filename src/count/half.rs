//! Lists every way to fill one half of the board on a given set of columns.
//!
//! A filling of the half is a filling of its left quadrant on some of its rows
//! and one of its right quadrant on the others, if they share no diagonal.

use std::ops::Range;

use wide::u32x4;

use super::cases::Case;
use super::cut::{Cut, LEFT, RIGHT};
use super::quadrant::{Fillings, Quadrant, WordOf};
use super::sift::wanted_first;
use super::subset::Subset;
use super::symmetry::Filter;

/// A quadrant's fillings, and the columns that they are for.
#[derive(Default)]
struct Cached {
    columns: Option<Subset>,
    fillings: Fillings,
}

#[derive(Default)]
pub(super) struct Half {
    quadrants: [Quadrant; 2],
    /// A job has one set of left columns, and the same sets of right columns as its neighbours.
    left: Cached,
    right: Vec<Cached>,
    slot: usize,
    listed: Vec<u32>,
}

impl Half {
    /// Prepares to list fillings, each as the sum of its queens' words.
    pub fn prepare(&mut self, case: &Case, cut: &Cut, half: usize, word_of: WordOf) {
        for side in [LEFT, RIGHT] {
            self.quadrants[side].prepare(case, cut, half, side, word_of);
        }
        self.left.columns = None;
        self.right.clear();
    }

    /// Moves on to these columns. The right quadrant's fillings
    /// are kept for the next call with the same `slot`.
    pub fn load(&mut self, columns: [Subset; 2], slot: usize) {
        if self.right.len() <= slot {
            self.right.resize_with(slot + 1, Cached::default);
        }
        for (side, cached) in [(LEFT, &mut self.left), (RIGHT, &mut self.right[slot])] {
            if cached.columns.replace(columns[side]) != Some(columns[side]) {
                self.quadrants[side].fill(columns[side], &mut cached.fillings);
            }
        }
        self.slot = slot;
    }

    /// The word of every filling that passes `filter` and uses exactly the loaded columns.
    #[inline(never)]
    pub fn list(&mut self, filter: Filter) -> &[u32] {
        let (left, right) = (&self.left.fillings, &self.right[self.slot].fillings);
        // The quadrant with the longer runs gets the inner loop.
        let is_left_longer = left.words.len() > right.words.len();
        let mut end = 0;
        for [left_runs, right_runs] in filter.0 {
            // Complementing subsets of the rows reverses their order.
            for (a, b) in left.by_rows(left_runs).zip(right.by_rows(right_runs).rev()) {
                if a.is_empty() || b.is_empty() {
                    continue;
                }
                let most = end + a.len() * b.len() + 4;
                if self.listed.len() < most {
                    self.listed.resize(most, 0);
                }
                let (mut a, mut b) = ((left, a), (right, b));
                if is_left_longer {
                    std::mem::swap(&mut a, &mut b);
                }
                end += pair(a, b, &mut self.listed[end..]);
            }
        }
        &self.listed[..end]
    }
}

/// Writes the word of each pair of fillings that share no diagonal, and says how many there are.
#[inline(always)]
fn pair(
    (a, a_run): (&Fillings, Range<usize>),
    (b, b_run): (&Fillings, Range<usize>),
    room: &mut [u32],
) -> usize {
    let four = |list: &[u32], i| u32x4::from_array(*list[i..].first_chunk().expect("it is padded"));
    let (b_words, b_seams) = (&b.words[b_run.clone()], &b.seams[b_run]);
    let mut end = 0;
    for i in a_run.clone().step_by(4) {
        let (words, seams) = (four(&a.words, i), four(&a.seams, i));
        // All ones in the lanes past the run's end, where no `shared` can equal it.
        let past_end =
            u32x4::from_array([1, 2, 3, 4]).simd_gt(u32x4::splat((a_run.end - i) as u32));
        for (&word, &seam) in b_words.iter().zip(b_seams) {
            let shared = seams & u32x4::splat(seam);
            let fits = shared.simd_eq(past_end);
            let (moved, fitting) = wanted_first(words | u32x4::splat(word), fits);
            room[end..end + 4].copy_from_slice(&moved);
            end += fitting;
        }
    }
    end
}
