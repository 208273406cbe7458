//! Cuts a position's empty rows into a top and a bottom half, and gives each
//! diagonal that crosses the cut one bit of a word.

use crate::attacks::bits;
use crate::{Position, Size, Square};

/// Diagonals are numbered below this, anti-diagonals from it.
const ANTI: usize = 2 * Size::MAX;
/// How many numbers [`diagonals`] may use.
pub(super) const DIAGONALS: usize = 2 * ANTI;

/// The numbers of the diagonal and the anti-diagonal through a square.
#[inline]
pub(super) fn diagonals(Square { row, col }: Square) -> [usize; 2] {
    [Size::MAX + col - row, ANTI + col + row]
}

fn through(square: Square) -> u128 {
    diagonals(square).into_iter().map(|diagonal| 1 << diagonal).sum()
}

pub(super) struct Cut {
    /// The top half's rows, from the cut outwards.
    pub top: Vec<usize>,
    /// The bottom half's rows, from the cut outwards.
    pub bottom: Vec<usize>,
    /// The diagonals with an open square in both halves, as bits.
    crossing: u128,
}

impl Cut {
    pub fn new(position: &Position) -> Self {
        let mut top: Vec<usize> = bits(position.empty_rows()).collect();
        let bottom = top.split_off(top.len() / 2);
        top.reverse();

        let reached = |rows: &[usize]| {
            let open =
                |&row: &usize| bits(position.open(row)).map(move |col| Square::new(row, col));
            rows.iter().flat_map(open).fold(0, |set, square| set | through(square))
        };
        let crossing = reached(&top) & reached(&bottom);
        Self { top, bottom, crossing }
    }

    pub fn fits_a_word(&self) -> bool {
        self.crossing.count_ones() <= 32
    }

    /// How many rows of its half lie between `row` and the cut.
    pub fn depth(&self, row: usize) -> usize {
        let within = |rows: &[usize]| rows.iter().position(|&other| other == row);
        within(&self.top).or(within(&self.bottom)).unwrap_or(0)
    }

    /// The bits of the crossing diagonals that a queen on `square` takes.
    pub fn word(&self, square: Square) -> u32 {
        let crossing = diagonals(square).into_iter().filter(|d| self.crossing >> d & 1 == 1);
        crossing.map(|d| 1 << (self.crossing & ((1 << d) - 1)).count_ones()).sum()
    }
}
