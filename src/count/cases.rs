//! Splits a count into cases, so that few of each eight symmetric solutions are met.
//!
//! **By column sets**, saving 4×. Mirroring and flipping an even board map the
//! top half's set of columns to another set, so one set in four is tried.
//!
//! **By a central queen**, saving 8×. A symmetry maps the central lines (the two
//! middle rows and columns, or for odd n one of each) onto each other, so their
//! squares fall into orbits:
//!
//! ```text
//! . . c c . .
//! . . b b . .      Every solution has a queen on one of these squares.
//! c b a a b c      The cases are: a queen on an a; none on an a, but one
//! c b a a b c      on a b; none on either, but one on a c.
//! . . b b . .
//! . . c c . .
//! ```
//!
//! Within a case, the queen is fixed on one square of her orbit, and what is
//! found there is weighted by the number of places she could have stood.
//! Where several queens share an orbit, each pattern is a case of its own.
//! More central queens are then fixed, until the crossing diagonals fit a word.

use super::column_set::ColumnSet;
use super::cut::Cut;
use crate::attacks::bits;
use crate::{Position, Size, Square, Symmetry};

/// The even sizes that go by column sets. Fixing a queen would make their lists
/// too short to pay for the listing; above them, words overflow unless one is fixed.
const BY_SETS: std::ops::RangeInclusive<usize> = 4..=18;

/// A position, each of whose completions stands for `weight` solutions.
pub(super) struct Case {
    pub position: Position,
    weight: u64,
    /// Whether only one of each four symmetric sets of columns is to be tried.
    by_sets: bool,
}

impl Case {
    /// How many rows are left to fill.
    pub fn rows(&self) -> usize {
        self.position.empty_rows().count_ones() as usize
    }

    /// How many solutions each one stands for whose top half uses these columns.
    pub fn weight(&self, top: ColumnSet) -> u64 {
        if !self.by_sets {
            return self.weight;
        }
        let n = self.position.size();
        let mirrored = top.reverse_bits() >> (Size::MAX - n.get());
        let images = [top, mirrored, top ^ n.full_row(), mirrored ^ n.full_row()];
        if images.iter().any(|&image| image > top) {
            return 0;
        }
        4 / images.iter().filter(|&&image| image == top).count() as u64
    }
}

/// Cases whose weighted completions add up to those of `position`.
pub(super) fn cases(position: Position) -> Vec<Case> {
    let mut cases = Vec::new();
    let is_empty = position == Position::empty(position.size());
    let n = position.size().get();
    if is_empty && n.is_multiple_of(2) && BY_SETS.contains(&n) {
        return by_sets(position);
    }
    let group = if is_empty { &Symmetry::ALL[..] } else { &[Symmetry::Identity] };
    split(position, group, 1, &mut cases);
    cases
}

/// The greatest of four symmetric sets has the last column in the top half. Saying
/// which half has the first column too rules out two diagonals, so n = 18 fits a word.
fn by_sets(empty: Position) -> Vec<Case> {
    let n = empty.size().get();
    let (top, bottom) = (0..n / 2, n / 2..n);
    let case = |without_first: std::ops::Range<usize>| {
        let mut position = empty;
        bottom.clone().for_each(|row| position.close(Square::new(row, n - 1)));
        without_first.for_each(|row| position.close(Square::new(row, 0)));
        Case { position, weight: 1, by_sets: true }
    };
    vec![case(top), case(bottom.clone())]
}

/// `group` holds symmetries that map `position` onto itself.
fn split(mut position: Position, group: &[Symmetry], weight: u64, cases: &mut Vec<Case>) {
    if position.is_blocked() {
        return;
    }
    let size = position.size();
    if group == [Symmetry::Identity, Symmetry::Flip] {
        // Odd n, with a queen on the middle row: keep the middle column's queen above her.
        let middle = size.get() / 2;
        (middle + 1..size.get()).for_each(|row| position.close(Square::new(row, middle)));
        return split(position, &[Symmetry::Identity], 2 * weight, cases);
    }
    let most_central = |lines| bits(lines).min_by_key(|line| (2 * line + 1).abs_diff(size.get()));
    let fixed = size.get() - position.empty_rows().count_ones() as usize;
    // With two queens fixed a case is small, and splitting it costs more than it saves.
    let worth_splitting = (group.len() > 1 && fixed < 2) || !Cut::new(&position).fits_a_word();
    let Some(row) = most_central(position.empty_rows()).filter(|_| worth_splitting) else {
        return cases.push(Case { position, weight, by_sets: false });
    };
    while let Some(col) = most_central(position.open(row)) {
        let mut orbit = Vec::new();
        for symmetry in group {
            let image = symmetry.move_square(size, Square::new(row, col));
            if !orbit.contains(&image) {
                orbit.push(image);
            }
        }
        split_orbit(position, &orbit, group, weight, cases);
        orbit.iter().for_each(|&square| position.close(square));
    }
}

/// Adds the cases for each pattern of one or more queens on `orbit`, up to symmetry.
/// In a pattern, bit `i` stands for a queen on `orbit[i]`.
fn split_orbit(
    position: Position,
    orbit: &[Square],
    group: &[Symmetry],
    weight: u64,
    cases: &mut Vec<Case>,
) {
    let image = |pattern: u32, symmetry: &Symmetry| -> u32 {
        let place = |i: usize| {
            let square = symmetry.move_square(position.size(), orbit[i]);
            orbit.iter().position(|&other| other == square)
        };
        bits(pattern).filter_map(place).map(|i| 1 << i).sum()
    };
    // Every pattern has an image with a queen on the first square: an odd one.
    for pattern in (1..1 << orbit.len()).step_by(2) {
        let mut images = group.iter().map(|symmetry| image(pattern, symmetry));
        if images.any(|image| image % 2 == 1 && image < pattern) {
            continue;
        }
        let mut case = position;
        for (i, &square) in orbit.iter().enumerate() {
            if pattern >> i & 1 == 1 {
                case = case.with(square);
            } else {
                case.close(square);
            }
        }
        let kept: Vec<_> = group.iter().copied().filter(|s| image(pattern, s) == pattern).collect();
        split(case, &kept, weight * (group.len() / kept.len()) as u64, cases);
    }
}
