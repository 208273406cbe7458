//! What rows, columns and squares are called in a sentence.

use serde::Serialize;

use crate::Square;

/// The names are those of the page's labels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Counting {
    #[default]
    Zero,
    One,
    /// Files from a, and ranks from 1 at the bottom.
    Chess,
}

#[derive(Clone, Copy)]
pub struct Naming {
    pub counting: Counting,
    pub n: usize,
}

impl Naming {
    pub fn row(self, row: usize) -> String {
        match self.counting {
            Counting::Zero => format!("row {row}"),
            Counting::One => format!("row {}", row + 1),
            Counting::Chess => format!("rank {}", self.n - row),
        }
    }

    pub fn column(self, col: usize) -> String {
        match self.counting {
            Counting::Zero => format!("column {col}"),
            Counting::One => format!("column {}", col + 1),
            Counting::Chess => format!("file {}", file(col)),
        }
    }

    pub fn square(self, Square { row, col }: Square) -> String {
        match self.counting {
            Counting::Chess => format!("{}{}", file(col), self.n - row),
            _ => format!("{}, {}", self.row(row), self.column(col)),
        }
    }

    /// The words for a row and for a column.
    pub fn axes(self) -> [&'static str; 2] {
        if self.counting == Counting::Chess { ["rank", "file"] } else { ["row", "column"] }
    }
}

fn file(col: usize) -> char {
    char::from(b'a' + col as u8)
}
