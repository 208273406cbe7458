//! The traits of the page's programs, and the order in which each tests a square.

use serde::Deserialize;

use crate::{Conflict, Line, Square};

/// The conditions of the safety test, in the order in which it makes them.
pub(super) const TESTS: [Line; 3] = [Line::Column, Line::Diagonal, Line::AntiDiagonal];

/// What the engine has to know of a program. `www/views/search/programs.js` has a row for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    pub keeps: Keeps,
    /// Whether it returns true at the first solution.
    #[serde(default)]
    pub stops_at_first: bool,
}

/// What a program keeps to test a square by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Keeps {
    /// The board, in which it walks up the column and both diagonals.
    Matrix,
    /// Only the list of queens, which it scans.
    List,
    Sets,
    Arrays,
    Bitmasks,
}

impl Listing {
    pub(super) fn has_matrix(self) -> bool {
        self.keeps == Keeps::Matrix
    }

    /// The attack on `square` that this program comes to first.
    pub(super) fn attack(
        self,
        queens: impl Iterator<Item = Square>,
        square: Square,
    ) -> Option<Conflict> {
        let mut attacks = queens.filter_map(|queen| Conflict::between(queen, square));
        match self.keeps {
            Keeps::List => attacks.next(),
            _ => attacks.min_by_key(|attack| attack.line as u8),
        }
    }
}

/// The squares of an n×n matrix that the three loops read to test `square`, in order.
pub(super) fn walk(n: usize, square: Square, attacker: Option<Square>) -> Vec<Square> {
    let upwards = |sideways: isize| {
        (1..=square.row).map_while(move |distance| {
            let col = square.col.checked_add_signed(sideways * distance as isize)?;
            (col < n).then(|| Square::new(square.row - distance, col))
        })
    };
    let mut walked: Vec<Square> = [0, -1, 1].into_iter().flat_map(upwards).collect();
    if let Some(last) = walked.iter().position(|&read| Some(read) == attacker) {
        walked.truncate(last + 1);
    }
    walked
}
