//! What a text is split into.

use super::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Number(u64),
    /// A mark, or an unset number.
    Mark(Cell),
    /// Cells with nothing between them: `.Q..`, `2413`, `1Q2/3Q/Q3/2Q1`.
    Packed(&'a [u8]),
    /// A square in one word: `c7`, `R1C2`.
    Square([Cell; 2]),
    Word(&'a [u8]),
    /// Punctuation between cells.
    Separator(u8),
    /// An opening bracket, or [`CALL`] for one that follows a name.
    Open(u8),
    Close,
    Comment,
    LineEnd,
}

pub const CALL: u8 = b'f';
