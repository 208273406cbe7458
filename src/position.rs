//! Some queens in any rows, and the squares that are still open to the rest.

use crate::attacks::bits;
use crate::{Error, Size, Square};

/// A partly filled board.
///
/// ```
/// use nqueens::{Position, Size, Square};
/// // . Q x x
/// // x x x .
/// let position = Position::new(Size::new(4)?, &[Square::new(0, 1)])?;
/// assert_eq!(position.open(1), 0b1000);
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    /// For each row, where its queen may stand. A filled row has her square
    /// alone, or nothing if she is attacked.
    open: [u32; Size::MAX],
    /// Bit `r` is set while row `r` has no queen.
    empty_rows: u32,
}

impl Position {
    /// The empty board.
    pub fn empty(size: Size) -> Self {
        let open = std::array::from_fn(|row| if row < size.get() { size.full_row() } else { 0 });
        Self { size, open, empty_rows: size.full_row() }
    }

    /// These queens, which may attack each other. A square named twice holds one queen.
    pub fn new(size: Size, queens: &[Square]) -> Result<Self, Error> {
        queens.iter().try_fold(Self::empty(size), |position, queen| {
            Ok(position.with(size.square(queen.row, queen.col)?))
        })
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The squares of `row` that no queen attacks: bit `c` stands for column `c`.
    pub fn open(&self, row: usize) -> u32 {
        self.open[row]
    }

    pub(crate) fn empty_rows(&self) -> u32 {
        self.empty_rows
    }

    /// The empty row with the fewest open squares.
    pub(crate) fn tightest_row(&self) -> Option<usize> {
        bits(self.empty_rows()).min_by_key(|&row| self.open(row).count_ones())
    }

    /// The columns in which some empty row still has an open square.
    pub(crate) fn open_columns(&self) -> u32 {
        bits(self.empty_rows).fold(0, |columns, row| columns | self.open[row])
    }

    /// Whether it is plain, with no search, that no solution contains these
    /// queens: a row or a column has no square left.
    pub(crate) fn is_blocked(&self) -> bool {
        self.open[..self.size.get()].contains(&0)
            || self.open_columns().count_ones() < self.empty_rows.count_ones()
    }

    /// This position with one more queen.
    #[must_use]
    pub(crate) fn with(mut self, queen: Square) -> Self {
        let bit = 1u32 << queen.col;
        for (row, open) in self.open[..self.size.get()].iter_mut().enumerate() {
            let distance = row.abs_diff(queen.row);
            let attacked = bit | bit << distance | bit >> distance;
            *open &= if distance == 0 { bit } else { !attacked };
        }
        self.empty_rows &= !(1 << queen.row);
        self
    }

    /// Rules out one square.
    pub(crate) fn close(&mut self, square: Square) {
        self.open[square.row] &= !(1 << square.col);
    }
}
