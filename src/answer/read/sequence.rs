//! The cells of one drawn row, one list or one pair. Which it is, the formats decide.

use std::ops::Range;

use bumpalo::Bump;

use super::cell::{Cell, QUEEN};
use super::separator::Separator;
use crate::answer::paste::Style;

/// The longest answers have five million of these, so the fields are as narrow as they can be.
#[derive(Clone, Copy, Default)]
pub struct Sequence<'a> {
    pub cells: &'a [Cell],
    /// Where it starts in the text. No two sequences start at the same byte.
    pub start: u32,
    pub line: u32,
    /// How many bytes of the text it takes, as far as this can count.
    pub bytes: u16,
    /// Tells the innermost bracket round it and other sequences from the brackets near by, or is 0.
    pub group: u8,
    /// The same for the outermost list round its own bracket.
    pub outer_list: u8,
    pub style: Style,
    /// What parts its first two cells or, if it is one token, the words before it.
    pub separator: Separator,
    /// A word is next to it, or it is itself a label.
    pub in_prose: bool,
    pub has_queen: bool,
    /// None of its cells is a mark.
    pub is_numeric: bool,
}

impl Sequence<'_> {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn span(&self) -> Range<u32> {
        self.start..self.start + u32::from(self.bytes)
    }

    pub fn end_at(&mut self, end: u32) {
        self.bytes = u16::try_from(end - self.start).unwrap_or(u16::MAX);
    }

    /// A sequence of other cells in the same place.
    pub fn with<'a>(&self, cells: &'a [Cell], arena: &'a Bump) -> &'a mut Sequence<'a> {
        let has_queen = cells.iter().any(|cell| matches!(*cell, QUEEN));
        let is_numeric = !cells.iter().any(|cell| matches!(cell, Cell::Mark(_)));
        arena.alloc(Sequence { cells, has_queen, is_numeric, ..*self })
    }

    /// A list has several numbers above 1, and a drawn row one at most.
    pub fn is_list(&self) -> bool {
        let mut above_one = 0;
        for cell in self.cells {
            above_one += usize::from(matches!(cell, Cell::Number(2..)));
        }
        above_one > 1
    }

    /// Whether no bracket is round it.
    pub fn is_bare(&self) -> bool {
        self.style.depth == 0
    }

    /// Whether no word is next to it, or before it on its line.
    pub fn stands_alone(&self) -> bool {
        self.style.label == 0 && !self.in_prose
    }

    /// `True` and `Q1` are queens in a row of squares, but by themselves a result and a title.
    pub fn is_lone_word(&self) -> bool {
        matches!(self.cells, [Cell::Mark(_)]) && self.bytes > 1 && self.is_bare()
    }

    /// `[]`, in no other bracket.
    pub fn is_empty_answer(&self) -> bool {
        (self.len(), self.style.depth, self.style.bracket) == (0, 1, b'[') && !self.in_prose
    }

    pub fn is_uniform(&self) -> bool {
        self.cells.iter().all(|&cell| cell == self.cells[0])
    }

    /// Such as `******` or `+---+`.
    pub fn is_rule(&self) -> bool {
        self.is_uniform() || self.cells.iter().all(|cell| cell.is_usually_empty())
    }

    /// `0 1 2 3` or `a b c d`, perhaps after a title's number.
    pub fn is_heading(&self) -> bool {
        let mut pairs = self.cells.windows(2).skip(usize::from(self.len() > 3));
        self.len() > 2 && self.is_bare() && pairs.all(|pair| pair[0].step_to(pair[1]) == 1)
    }

    pub fn numbers(&self) -> impl Iterator<Item = u8> {
        self.cells.iter().filter_map(|cell| cell.number())
    }
}

pub fn select<'a>(
    all: &[&'a Sequence<'a>],
    keep: &dyn Fn(&Sequence) -> bool,
) -> Vec<&'a Sequence<'a>> {
    // A vector that doubles as it grows would take up to three times the room.
    let Some(first) = all.iter().position(|sequence| keep(sequence)) else { return Vec::new() };
    let mut kept = Vec::with_capacity(all.len() - first);
    kept.extend(all[first..].iter().filter(|sequence| keep(sequence)));
    kept.shrink_to_fit();
    kept
}
