//! Tells whether two printings are of the same boards.

use std::collections::HashMap;

use super::Paste;
use crate::{Board, Symmetry};

/// The index of a board of `again` that is not a board of `paste`, whichever way its axes run.
/// Where the two printings alternate, each board must be its own neighbour.
pub fn first_difference(paste: &Paste, again: &Paste) -> Option<usize> {
    if again.n() != paste.n() || again.len() == 0 || paste.len() == 0 {
        return Some(0);
    }
    let ends_before = |a: &Paste, b: &Paste| a.places[a.len() - 1].line <= b.places[0].line;
    let are_apart =
        again.len() != paste.len() || ends_before(paste, again) || ends_before(again, paste);
    if are_apart && Symmetry::ALL.into_iter().any(|symmetry| are_among(paste, again, symmetry)) {
        return None;
    }
    let agreeing = |symmetry: Symmetry| {
        let is_image = |&(own, other): &(&[u8], &[u8])| match Board::new(other) {
            Ok(other) => symmetry.apply(&other).columns() == own,
            Err(_) => own == other,
        };
        paste.boards.iter().zip(again.boards.iter()).take_while(is_image).count()
    };
    let longest = Symmetry::ALL.into_iter().map(agreeing).max().unwrap_or(0);
    (longest < again.len()).then_some(longest)
}

/// Whether the images of the boards of `some` are different boards of `all`.
pub fn are_among(all: &Paste, some: &Paste, symmetry: Symmetry) -> bool {
    let mut left = HashMap::new();
    all.boards.iter().for_each(|columns| *left.entry(columns).or_insert(0u32) += 1);
    some.boards.iter().all(|columns| {
        let Ok(board) = Board::new(columns) else { return false };
        let count = left.get_mut(symmetry.apply(&board).columns());
        count.filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    })
}
