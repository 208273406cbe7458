//! Numbers runs of words, so that two runs have the same number only if they have the same letters.

use std::collections::HashMap;

/// The number of a run without a letter. The others are above it, so none is an ASCII character.
pub const NO_LETTERS: u32 = 128;

#[derive(Default)]
pub struct Labels<'a> {
    /// The number of each run, by that of the run before its last letters, and those letters.
    numbers: HashMap<(u32, &'a [u8]), u32>,
}

impl<'a> Labels<'a> {
    /// How many runs have a number.
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    /// The number of `run` with one more word. Digits are ignored: `board1` is `board2`'s label.
    pub fn extend(&mut self, run: u32, word: &'a [u8]) -> u32 {
        let parts = word.split(|c| !c.is_ascii_alphabetic()).filter(|part| !part.is_empty());
        parts.fold(run, |run, letters| {
            let unused = NO_LETTERS + 1 + self.numbers.len() as u32;
            *self.numbers.entry((run, letters)).or_insert(unused)
        })
    }
}
