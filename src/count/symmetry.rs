//! Meets about one of each eight symmetric solutions, on a board whose empty
//! rows and columns lie evenly about its centre.
//!
//! **Mirroring and flipping** map the top half's columns to another set of
//! columns, so only the greatest of each four such sets is tried.
//!
//! **Transposing** swaps rows and columns, so it cannot be told from the columns
//! alone. Call each filled quadrant *upright* or *sideways*, by any rule that
//! transposing it reverses. Then a solution or its transpose has an upright
//! quadrant in both halves, and only those are listed:
//!
//! ```text
//! listed   its transpose        listed   its transpose
//!  U U         s s               U s         s U
//!  U s         s U               s U         U s
//! ```
//!
//! Each counts twice, but for the chequered ones on the right: their transposes
//! are listed too, so they are counted apart and taken off once.

use std::ops::Range;

use super::cut::{LEFT, RIGHT};
use super::subset::{Subset, complement};

/// A quadrant's fillings on one subset of rows are filed in two runs. This says which are meant.
pub(super) type Runs = Range<usize>;
const UPRIGHT: Runs = 0..1;
const SIDEWAYS: Runs = 1..2;
const BOTH: Runs = 0..2;

/// Which fillings of the left quadrant are paired with which of the right.
#[derive(Clone, Copy)]
pub(super) struct Filter(pub &'static [[Runs; 2]]);

impl Filter {
    const ANY: Self = Self(&[[BOTH, BOTH]]);
    const SOME_UPRIGHT: Self = Self(&[[UPRIGHT, BOTH], [SIDEWAYS, UPRIGHT]]);
    const ONLY_LEFT_UPRIGHT: Self = Self(&[[UPRIGHT, SIDEWAYS]]);
    const ONLY_RIGHT_UPRIGHT: Self = Self(&[[SIDEWAYS, UPRIGHT]]);
}

/// The pairs of a top and a bottom that pass these filters, each standing for `weight` solutions.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub filters: [Filter; 2],
    pub weight: i64,
}

impl Term {
    pub fn unfiltered(weight: i64) -> Self {
        Self { filters: [Filter::ANY; 2], weight }
    }
}

/// What to count when the top half has these columns of each side.
/// Here and below, a quadrant has `side` rows and columns.
pub(super) fn terms(top_columns: [Subset; 2], side: usize) -> Vec<Term> {
    let (left, right) = (top_columns[LEFT], top_columns[RIGHT]);
    let (other_left, other_right) = (complement(left, side), complement(right, side));
    // Itself, mirrored, flipped, and both.
    let images =
        [(right, left), (left, right), (other_right, other_left), (other_left, other_right)];
    if images.iter().any(|&image| image > images[0]) {
        return Vec::new();
    }
    let weight = 4 / images.iter().filter(|&&image| image == images[0]).count() as i64;
    if left.count_ones() < 2 || right.count_ones() < 2 {
        // A quadrant with fewer than two queens can be its own transpose.
        return vec![Term::unfiltered(weight)];
    }
    let mut terms = vec![Term { filters: [Filter::SOME_UPRIGHT; 2], weight: 2 * weight }];
    // By the rule below, a chequered board has the same rank all the way round.
    if rank(left, side) == rank(right, side) {
        let (left, right) = (Filter::ONLY_LEFT_UPRIGHT, Filter::ONLY_RIGHT_UPRIGHT);
        terms.push(Term { filters: [left, right], weight: -weight });
        terms.push(Term { filters: [right, left], weight: -weight });
    }
    terms
}

/// Whether a quadrant with queens in these columns and rows is upright. Going by
/// those first lets most runs of fillings be taken or left whole, and makes chequered
/// boards rare. Ties go by `lean`, the sum of its queens' [`lean`]s.
#[inline]
pub(super) fn is_upright(columns: Subset, rows: Subset, lean: i32, side: usize) -> bool {
    (rank(columns, side), lean) > (rank(rows, side), 0)
}

/// For a queen in a quadrant's `i`th row and `j`th column, a number that transposing negates.
/// No two queens have the same `i + j`, so the sum for two or more is never 0.
pub(super) fn lean(i: usize, j: usize) -> i32 {
    (i.cmp(&j) as i32) << (i + j)
}

/// Orders subsets by where they change from in to out, so that each is level with its complement.
/// Any other such order does about as well.
#[inline]
fn rank(set: Subset, side: usize) -> u32 {
    let neighbours = ((1 << side) - 1) >> 1;
    (set ^ set >> 1) & neighbours
}
