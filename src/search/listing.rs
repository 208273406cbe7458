//! The page's six programs, and the order in which each tests a square.

use serde::{Deserialize, Serialize};

use crate::{Conflict, Line, Square};

/// The conditions of the safety test, in the order in which it makes them.
pub(super) const TESTS: [Line; 3] = [Line::Column, Line::Diagonal, Line::AntiDiagonal];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Listing {
    /// Keeps a matrix, and walks up the column and both diagonals.
    Board,
    /// The same, but it returns true at the first solution.
    First,
    Scan,
    Sets,
    Arrays,
    Bitmasks,
}

impl Listing {
    pub(super) fn has_matrix(self) -> bool {
        matches!(self, Self::Board | Self::First)
    }

    /// The attack on `square` that this program comes to first.
    pub(super) fn attack(
        self,
        queens: impl Iterator<Item = Square>,
        square: Square,
    ) -> Option<Conflict> {
        let mut attacks = queens.filter_map(|queen| Conflict::between(queen, square));
        match self {
            Self::Scan => attacks.next(),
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
