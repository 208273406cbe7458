//! The boards that were read, one byte to a row.

use serde::{Serialize, Serializer};

use super::report::MAX_SHOWN;
use crate::attacks::bits;
use crate::{Size, Square};

/// Boards of one size, in the order of the text. They are serialised as arrays
/// of columns, with `null` for a row that does not hold exactly one queen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boards {
    n: usize,
    columns: Vec<u8>,
}

impl Boards {
    /// Stands for a row that does not hold exactly one queen.
    pub const NO_COLUMN: u8 = 255;

    /// How many boards there are.
    pub fn len(&self) -> usize {
        self.iter().len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The n columns of each board.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.columns.chunks_exact(self.n.max(1))
    }

    /// Every board's n columns, end to end.
    pub fn as_bytes(&self) -> &[u8] {
        &self.columns
    }

    pub(super) fn get(&self, index: usize) -> &[u8] {
        &self.columns[index * self.n..][..self.n]
    }
}

impl Serialize for Boards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Columns))
    }
}

struct Columns<'a>(&'a [u8]);

impl Serialize for Columns<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|&col| (col != Boards::NO_COLUMN).then_some(col)))
    }
}

/// One board as it is written, with any number of queens in a row.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Sketch {
    /// Bit `c` of a row stands for a queen in column `c`.
    pub rows: [u32; Size::MAX],
    /// A row with a fault that its queens cannot show, and the words for that fault.
    pub fault: Option<(usize, &'static str)>,
}

impl Sketch {
    pub fn queens(&self) -> Vec<Square> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(row, &queens)| bits(queens).map(move |col| Square::new(row, col))).collect()
    }
}

/// The boards, and what the report needs to know about how they were written.
pub(super) struct Reading {
    pub boards: Boards,
    /// The line on which each board starts.
    pub lines: Vec<u32>,
    /// How the text was understood, such as "columns counted from 1".
    pub manner: String,
    /// The board that every one so far equals, if they are all the same.
    pub only: Option<Sketch>,
    /// The first boards that have a [`Boards::NO_COLUMN`], by index: all that a report can show.
    irregular: Vec<(usize, Sketch)>,
}

impl Reading {
    /// `n` must be from 1 to [`Size::MAX`].
    pub fn new(n: usize, manner: &str) -> Self {
        let boards = Boards { n, columns: Vec::new() };
        Self { boards, lines: Vec::new(), manner: manner.into(), only: None, irregular: Vec::new() }
    }

    pub fn n(&self) -> usize {
        self.boards.n
    }

    pub fn push(&mut self, line: u32, sketch: &Sketch) {
        let index = self.lines.len();
        let mut regular = true;
        for (row, queens) in sketch.rows[..self.n()].iter().enumerate() {
            let single = queens.is_power_of_two() && sketch.fault.is_none_or(|(at, _)| at != row);
            let column = if single { queens.trailing_zeros() as u8 } else { Boards::NO_COLUMN };
            self.boards.columns.push(column);
            regular &= single;
        }
        if !regular && self.irregular.len() < MAX_SHOWN {
            self.irregular.push((index, *sketch));
        }
        if index == 0 {
            self.only = Some(*sketch);
        } else if self.only.as_ref().is_some_and(|only| only != sketch) {
            self.only = None;
        }
        self.lines.push(line);
    }

    /// One of the first [`MAX_SHOWN`] invalid boards, as it was written.
    pub fn sketch(&self, index: usize) -> Sketch {
        if let Some((_, sketch)) = self.irregular.iter().find(|(at, _)| *at == index) {
            return *sketch;
        }
        let mut sketch = Sketch::default();
        for (queens, &col) in sketch.rows.iter_mut().zip(self.boards.get(index)) {
            *queens = 1u32.checked_shl(col.into()).unwrap_or(0);
        }
        sketch
    }
}
