//! What parts the cells of a sequence.

use super::labels::{Labels, NO_LETTERS};

/// Nothing, a character or a run of words. An enum would take eight bytes in each of millions of
/// sequences, so the characters, which are ASCII, share one number with the runs above them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Separator(u32);

impl Separator {
    pub const NONE: Self = Self(0);

    pub fn character(c: u8) -> Self {
        Self(c.into())
    }

    pub fn is_words(self) -> bool {
        self.0 >= NO_LETTERS
    }

    /// Its words, if it has any, and then one more.
    pub fn with_word<'a>(self, word: &'a [u8], labels: &mut Labels<'a>) -> Self {
        let run = if self.is_words() { self.0 } else { NO_LETTERS };
        Self(labels.extend(run, word))
    }

    /// It remembers that there were words, but not which.
    pub fn without_letters(self) -> Self {
        if self.is_words() { Self(NO_LETTERS) } else { self }
    }
}
