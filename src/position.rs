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

    /// The first empty column with the fewest open squares, and their rows. There must be one.
    pub(crate) fn tightest_column(&self) -> (usize, u32) {
        // All the columns are counted at once, in binary: word `k` holds bit `k` of each count.
        let mut counts = [0; 6];
        for row in bits(self.empty_rows) {
            let mut carry = self.open[row];
            for count in &mut counts {
                (*count, carry) = (*count ^ carry, *count & carry);
            }
        }
        // From the highest bit down, keep the columns that have it clear, if any do.
        let fewest =
            |columns: u32, bit: &u32| if columns & !bit == 0 { columns } else { columns & !bit };
        let col = counts.iter().rfold(self.open_columns(), fewest).trailing_zeros() as usize;
        (col, bits(self.empty_rows).map(|row| (self.open[row] >> col & 1) << row).sum())
    }

    /// Of the pairs of open squares, one in each of two rows, the share that are not in line.
    pub(crate) fn safe_share(&self, a: usize, b: usize) -> f64 {
        let (ours, theirs, distance) = (self.open[a], self.open[b], a.abs_diff(b));
        let attacked = |line: u32| (line & theirs).count_ones();
        let clashes = attacked(ours) + attacked(ours << distance) + attacked(ours >> distance);
        1.0 - f64::from(clashes) / f64::from(ours.count_ones() * theirs.count_ones())
    }

    /// The ways to pick an open square in each of these rows, in line or not.
    pub(crate) fn choices(&self, rows: u32) -> f64 {
        bits(rows).map(|row| f64::from(self.open[row].count_ones())).product()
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

    /// This position with rows and columns exchanged. It must not be blocked.
    pub(crate) fn transposed(&self) -> Self {
        let mut open = [0; Size::MAX];
        for row in 0..self.size.get() {
            bits(self.open[row]).for_each(|col| open[col] |= 1 << row);
        }
        Self { size: self.size, open, empty_rows: self.open_columns() }
    }

    /// Rules out one square.
    pub(crate) fn close(&mut self, square: Square) {
        self.open[square.row] &= !(1 << square.col);
    }
}
