//! Cuts a position's empty rows and columns into four quadrants, and finds the
//! diagonals that they share.

use crate::attacks::bits;
use crate::{Position, Square};

pub(super) const TOP: usize = 0;
pub(super) const BOTTOM: usize = 1;
pub(super) const LEFT: usize = 0;
pub(super) const RIGHT: usize = 1;

/// Something for each quadrant, by half and then by side: `[TOP][LEFT]`.
pub(super) type ByQuadrant<T> = [[T; 2]; 2];

/// A set of diagonals, with bit `col - row + 32`, and anti-diagonals, with bit `col + row + 64`.
pub(super) type Diagonals = u128;

/// The diagonal and the anti-diagonal through a square.
#[inline(always)]
pub(super) fn through(Square { row, col }: Square) -> Diagonals {
    from_parts(1 << (col + 32 - row), 1 << (col + row))
}

#[inline(always)]
fn from_parts(diagonals: u64, anti_diagonals: u64) -> Diagonals {
    Diagonals::from(anti_diagonals) << 64 | Diagonals::from(diagonals)
}

/// Each of a set's diagonals, as a set of its own.
#[inline(always)]
pub(super) fn each(mut diagonals: Diagonals) -> impl Iterator<Item = Diagonals> {
    std::iter::from_fn(move || {
        let lowest = diagonals & diagonals.wrapping_neg();
        diagonals ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub(super) struct Cut {
    /// Each half's rows, as bits.
    pub rows: [u32; 2],
    /// Each side's columns, as bits.
    pub columns: [u32; 2],
    /// The diagonals through each quadrant's open squares.
    pub reached: ByQuadrant<Diagonals>,
}

impl Cut {
    pub fn new(position: &Position, top_rows: u32) -> Self {
        let rows = [top_rows, position.empty_rows() ^ top_rows];
        let all_columns = position.open_columns();
        let left = first_lines(all_columns, all_columns.count_ones() / 2);
        let columns = [left, all_columns ^ left];
        let reached_by = |rows: u32, columns: u32| {
            bits(rows).fold(0, |reached, row| {
                let open = u64::from(position.open(row) & columns);
                reached | from_parts(open << (32 - row), open << row)
            })
        };
        let reached = rows.map(|rows| columns.map(|columns| reached_by(rows, columns)));
        Self { rows, columns, reached }
    }

    /// The diagonals with an open square in both halves.
    pub fn crossing(&self) -> Diagonals {
        let [top, bottom] = self.reached.map(|[left, right]| left | right);
        top & bottom
    }

    /// The diagonals with an open square in both quadrants of a half.
    pub fn seam(&self, half: usize) -> Diagonals {
        self.reached[half][LEFT] & self.reached[half][RIGHT]
    }
}

/// The open squares in these rows and columns.
pub(super) fn squares(
    position: &Position,
    rows: u32,
    columns: u32,
) -> impl Iterator<Item = Square> {
    let in_row =
        move |row| bits(position.open(row) & columns).map(move |col| Square::new(row, col));
    bits(rows).flat_map(in_row)
}

/// The first so many of some rows or columns.
pub(super) fn first_lines(lines: u32, count: u32) -> u32 {
    bits(lines).take(count as usize).map(|line| 1 << line).sum()
}
