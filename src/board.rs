//! The puzzle's nouns: a size, a square, a line of attack, a board.
//!
//! Rows and columns count from 0, with row 0 on top.

use std::fmt;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Error;

/// The side of a board, always from 1 to [`Size::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The largest side: one row of squares fills a `u32`.
    pub const MAX: usize = 32;

    /// Checks that `n` is from 1 to [`Size::MAX`].
    pub fn new(n: usize) -> Result<Self, Error> {
        Self::at_most(n, Self::MAX)
    }

    /// Checks `n` against a tighter limit.
    pub(crate) fn at_most(n: usize, max: usize) -> Result<Self, Error> {
        Error::check("n", n as u64, 1, max as u64).map(|n| Self(n as u8))
    }

    /// The side as a number.
    pub fn get(self) -> usize {
        self.0.into()
    }

    /// A whole row as a mask: bit `c` stands for column `c`.
    pub(crate) fn full_row(self) -> u32 {
        u32::MAX >> (32 - self.0)
    }

    /// The square at `row` and `col`, if it is on a board of this size.
    pub fn square(self, row: usize, col: usize) -> Result<Square, Error> {
        let last = u64::from(self.0) - 1;
        Error::check("row", row as u64, 0, last)?;
        Error::check("col", col as u64, 0, last)?;
        Ok(Square::new(row, col))
    }
}

/// One square. It is serialised as `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// Counted from 0, from the top.
    pub row: usize,
    /// Counted from 0, from the left.
    pub col: usize,
}

/// The line along which two queens attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    /// The same row.
    Row,
    /// The same column.
    Column,
    /// The same `row - col`: a line like `\`.
    Diagonal,
    /// The same `row + col`: a line like `/`.
    AntiDiagonal,
}

impl Square {
    /// The square at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The line that joins two different squares, if a queen can move along it.
    ///
    /// ```
    /// use nqueens::{Line, Square};
    /// assert_eq!(Square::new(2, 1).line_to(Square::new(1, 2)), Some(Line::AntiDiagonal));
    /// assert_eq!(Square::new(0, 0).line_to(Square::new(1, 2)), None);
    /// ```
    pub fn line_to(self, other: Self) -> Option<Line> {
        if self == other {
            None
        } else if self.row == other.row {
            Some(Line::Row)
        } else if self.col == other.col {
            Some(Line::Column)
        } else if self.row + other.col == other.row + self.col {
            Some(Line::Diagonal)
        } else if self.row + self.col == other.row + other.col {
            Some(Line::AntiDiagonal)
        } else {
            None
        }
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [row, col] = Deserialize::deserialize(deserializer)?;
        Ok(Self { row, col })
    }
}

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Conflict {
    /// The queen that came first.
    pub from: Square,
    /// The square that she attacks.
    pub to: Square,
    /// The line that they share.
    pub line: Line,
}

impl Conflict {
    /// The attack from one square on another, if there is one.
    pub fn between(from: Square, to: Square) -> Option<Self> {
        from.line_to(to).map(|line| Self { from, to, line })
    }
}

/// Every attacking pair among `queens`, in the order in which they arose.
pub fn conflicts(queens: &[Square]) -> impl Iterator<Item = Conflict> {
    queens.iter().enumerate().flat_map(move |(i, &to)| {
        queens[..i].iter().filter_map(move |&from| Conflict::between(from, to))
    })
}

/// One queen in every row, kept as the column of each. Boards of one size
/// sort in lexicographic order, and are serialised as their columns.
///
/// ```
/// let board = nqueens::Board::new(&[1, 3, 0, 2])?;
/// assert_eq!(board.rows(), [".Q..",
///                           "...Q",
///                           "Q...",
///                           "..Q."]);
/// assert!(board.is_solution());
/// # Ok::<(), nqueens::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: Size,
    /// Zero past `size`, so that the derived comparisons hold.
    columns: [u8; Size::MAX],
}

impl Board {
    /// A board with these columns. The queens may attack each other.
    pub fn new(columns: &[u8]) -> Result<Self, Error> {
        let size = Size::new(columns.len())?;
        for &col in columns {
            size.square(0, col.into())?;
        }
        Ok(Self::from_fn(size, |row| columns[row].into()))
    }

    pub(crate) fn from_fn(size: Size, mut column_of: impl FnMut(usize) -> usize) -> Self {
        let mut columns = [0; Size::MAX];
        for (row, col) in columns[..size.get()].iter_mut().enumerate() {
            *col = column_of(row) as u8;
        }
        Self { size, columns }
    }

    /// The side of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The column of the queen in each row.
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.size.get()]
    }

    /// The queens' squares, from the top row down.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.columns().iter().enumerate().map(|(row, &col)| Square::new(row, col.into()))
    }

    /// Whether no two queens attack each other.
    pub fn is_solution(&self) -> bool {
        let mut attacks = crate::attacks::Attacks::NONE;
        self.columns().iter().all(|&col| {
            let safe = attacks.free(1 << col) != 0;
            attacks = attacks.after(1 << col);
            safe
        })
    }

    /// The board as rows of `Q` and `.`.
    pub fn rows(&self) -> Vec<String> {
        self.queens().map(|queen| row_text(self.size, queen.col)).collect()
    }
}

/// A row of `.` with a `Q` at `col`.
pub(crate) fn row_text(size: Size, col: usize) -> String {
    (0..size.get()).map(|c| if c == col { 'Q' } else { '.' }).collect()
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.columns().fmt(f)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.columns().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let columns = Vec::<u8>::deserialize(deserializer)?;
        Self::new(&columns).map_err(D::Error::custom)
    }
}
