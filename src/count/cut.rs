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

pub(super) struct Cut {
    /// The top half's rows, from the cut outwards.
    pub top: Vec<usize>,
    /// The bottom half's rows, from the cut outwards.
    pub bottom: Vec<usize>,
    /// The diagonals with an open square in both halves, the busiest first.
    crossing: Vec<usize>,
}

impl Cut {
    pub fn new(position: &Position) -> Self {
        let mut top: Vec<usize> = bits(position.empty_rows()).collect();
        let bottom = top.split_off(top.len() / 2);
        top.reverse();

        let open_squares_by_diagonal = |rows: &[usize]| {
            let mut squares = [0u32; DIAGONALS];
            for &row in rows {
                for col in bits(position.open(row)) {
                    diagonals(Square::new(row, col)).iter().for_each(|&d| squares[d] += 1);
                }
            }
            squares
        };
        let (above, below) = (open_squares_by_diagonal(&top), open_squares_by_diagonal(&bottom));
        let clashes = |diagonal: usize| above[diagonal] * below[diagonal];
        let mut crossing = Vec::new();
        for diagonal in (0..DIAGONALS).filter(|&diagonal| clashes(diagonal) > 0) {
            let place = crossing.partition_point(|&other| clashes(other) >= clashes(diagonal));
            crossing.insert(place, diagonal);
        }
        Self { top, bottom, crossing }
    }

    pub fn fits_a_word(&self) -> bool {
        self.crossing.len() <= 32
    }

    /// How many rows of its half lie between `row` and the cut.
    pub fn depth(&self, row: usize) -> usize {
        let within = |rows: &[usize]| rows.iter().position(|&other| other == row);
        within(&self.top).or(within(&self.bottom)).unwrap_or(0)
    }

    /// The bits of the crossing diagonals that a queen on `square` takes.
    pub fn word(&self, square: Square) -> u32 {
        let bit = |diagonal| self.crossing.iter().position(|&other| other == diagonal);
        diagonals(square).into_iter().filter_map(bit).map(|bit| 1 << bit).sum()
    }
}
