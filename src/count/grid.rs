//! The squares of one colour in some rows of one parity, and queens upon them.

use super::MAX_COUNTED;
use super::lines::{LIGHT, SIDE, numbers, with_parity};
use super::plan::Job;
use crate::attacks::bits;
use crate::{Size, Square};

/// The most pairs of rows in a grid.
pub(super) const PAIRS: usize = SIDE.div_ceil(2);

/// A set of the diagonals of one colour. Those like `\` are the low 32 bits, and those like `/`
/// the high, each from left to right.
pub(super) type Diagonals = u64;

pub(super) struct Grid {
    pub rows: Vec<usize>,
    /// Its squares all lie in columns of this parity.
    pub column_parity: usize,
    /// The [`numbers`] of those columns.
    pub columns: u32,
}

/// A queen in each row of a [`Grid`], none attacking another.
#[derive(Clone, Copy, Default)]
pub(super) struct Filling {
    /// The numbers of their columns, four bits to a row and so two rows to a byte.
    pub pairs: [u8; PAIRS],
    /// Their set of columns, as numbered by [`ColumnSets`](super::columns::ColumnSets).
    pub set: u16,
}

impl Grid {
    /// One of a job's four grids.
    pub fn new(size: Size, job: &Job, row_parity: usize, colour: usize) -> Self {
        let light = job.rows[row_parity];
        let dark = with_parity(size.full_row(), row_parity) ^ light;
        let rows = bits(if colour == LIGHT { light } else { dark }).collect();
        let column_parity = (row_parity + colour) % 2;
        Self { rows, column_parity, columns: numbers(size.full_row(), column_parity) }
    }

    /// Writes the column of each of a filling's queens in her row of `board`.
    #[inline(always)]
    pub fn place(&self, filling: Filling, board: &mut [u8]) {
        for (i, &row) in self.rows.iter().enumerate() {
            let number = filling.pairs[i / 2] >> (i % 2 * 4) & 15;
            board[row] = 2 * number + self.column_parity as u8;
        }
    }

    /// The two diagonals through the grid's first square in this row.
    /// Those through its square number `j` are `j` bits higher.
    pub fn first_diagonals(&self, row: usize) -> [usize; 2] {
        diagonals_through(Square::new(row, self.column_parity))
    }
}

/// Their two bits in a set of [`Diagonals`].
pub(super) fn diagonals_through(Square { row, col }: Square) -> [usize; 2] {
    [(MAX_COUNTED + col - row) / 2, 32 + (col + row) / 2]
}
