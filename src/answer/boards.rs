//! The boards that were read, one byte to a row.

use std::collections::HashMap;

use serde::{Serialize, Serializer};

/// The index at which each board first stands.
pub(super) type FirstIndices<'a> = HashMap<&'a [u8], u32>;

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

    pub(super) fn new(n: usize) -> Self {
        Self { n, columns: Vec::new() }
    }

    pub(super) fn n(&self) -> usize {
        self.n
    }

    pub(super) fn reserve(&mut self, boards: usize) {
        self.columns.reserve_exact(boards * self.n);
    }

    pub(super) fn push(&mut self, columns: &[u8]) {
        self.columns.extend_from_slice(columns);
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
