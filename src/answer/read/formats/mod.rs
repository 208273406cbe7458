//! The ways of writing a board. Each format picks the sequences that fit it, and reads them.
//!
//! In every format, most boards set the size, and what is written like a board must be one: a
//! sequence in the same style but of the wrong shape is an error.

mod blocks;
mod columns;
mod fen;
mod grid;
mod indented;
mod layout;
pub mod leetcode;
mod marks;
mod matrix;
pub mod single;
mod squares;

use super::cell::{Cell, DOT, QUEEN};
use super::lines::Lines;
use super::sequence::{Sequence, select};
use super::token::CALL;
use super::{AnswerError, ErrorKind, Result, Size};
use crate::answer::naming::Counting;
use crate::answer::paste::{Fault, MAX_BOARDS, Paste, Place, RawBoard, Remark};

pub const FORMATS: [fn(Input) -> Option<Proposal>; 5] =
    [squares::propose, columns::propose, indented::propose, grid::propose, fen::propose];

/// The smallest n above 1 that has solutions. Shorter sequences are common in prose.
pub const SMALLEST: usize = 4;

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub sequences: &'a [&'a Sequence<'a>],
    pub lines: &'a Lines,
    /// Holds the sequences that are made from others.
    pub arena: &'a bumpalo::Bump,
    /// The n that was given, or that the text's words state.
    pub size: Option<usize>,
    /// The n to assume if the boards show none either.
    pub fallback: Option<usize>,
    /// The text had `…`, which is now three dots.
    pub has_ellipsis: bool,
}

impl Input<'_> {
    /// Where a board stands that is made of these sequences.
    pub fn place(&self, board: &[&Sequence]) -> Place {
        let (first, last) = (board[0], board[board.len() - 1]);
        let last_line = self.lines.number_at(last.span().end.saturating_sub(1), last.line);
        Place { line: first.line, last_line, style: first.style, is_in_list: first.outer_list != 0 }
    }

    /// The n of lists with `len` queens across `len + 1` columns, and the other n if that is open.
    /// A loop that runs a column too far prints them at n = `len`, and a search that stops a row
    /// early prints the very same at n = `len + 1`.
    fn sizes_of_wide_lists(&self, len: usize) -> (usize, Option<usize>) {
        let fits = |&n: &usize| n == len || n == len + 1;
        let likelier = if len < SMALLEST { len + 1 } else { len };
        match self.size.filter(fits) {
            Some(n) => (n, None),
            None if self.fallback.filter(fits).unwrap_or(likelier) == len => (len, Some(len + 1)),
            None => (len + 1, Some(len)),
        }
    }
}

pub struct Proposal {
    pub reading: Result<Paste>,
    /// The starts of the sequences that it accounts for, in order. There is at least one.
    pub used: Vec<u32>,
    /// How many queens it accounts for or, if it is not certain, how many cells.
    pub weight: usize,
    /// Some of them can be nothing but a board.
    pub is_certain: bool,
}

fn proposal(
    reading: Result<Paste>,
    used: Vec<&Sequence>,
    weight: usize,
    is_certain: bool,
) -> Option<Proposal> {
    // In wasm a start is as large as a reference, so this reuses the vector.
    let used: Vec<u32> = used.into_iter().map(|sequence| sequence.start).collect();
    (!used.is_empty()).then_some(Proposal { reading, used, weight, is_certain })
}

/// All the sequences that share a line with one of these.
fn on_lines_of<'a>(some: &[&Sequence], input: Input<'a>) -> Vec<&'a Sequence<'a>> {
    select(input.sequences, &|s| some.binary_search_by_key(&s.line, |one| one.line).is_ok())
}

/// The length that accounts for most cells, with all those too long for a board as one.
pub fn commonest_length(lengths: &mut dyn Iterator<Item = usize>) -> Option<usize> {
    let mut cells = [0; Size::MAX + 2];
    lengths.map(|len| len.min(Size::MAX + 1)).for_each(|len| cells[len] += len);
    (1..cells.len()).filter(|&len| cells[len] > 0).max_by_key(|&len| cells[len])
}

/// Whether there are `len` numbers, and they are every column once, from 0 or from 1.
fn is_permutation(numbers: &mut dyn Iterator<Item = u8>, len: usize) -> bool {
    let taken = numbers.take(len).fold(0u64, |taken, number| taken | 1 << number.min(63));
    len <= Size::MAX && (taken == (1 << len) - 1 || taken == (2 << len) - 2)
}

/// The error for a whole board of size `found`. Only in one list with others is it a sign of a bug.
fn mixed_sizes(n: usize, found: usize, board: &Sequence, all: &[&Sequence]) -> AnswerError {
    let error = ErrorKind::MixedSizes { n, found }.at(board.line);
    let is_mixed =
        |two: &[&Sequence]| two[0].len() != two[1].len() && two[0].outer_list == two[1].outer_list;
    if board.outer_list != 0 && all.windows(2).any(is_mixed) { error.left_over() } else { error }
}
