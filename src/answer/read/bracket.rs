//! A bracket that is open, and what has been seen inside it.

use super::run::{Kind, Style};

#[derive(Default)]
pub struct Bracket {
    pub line: u32,
    /// The index of the first run inside it.
    pub first_run: usize,
    /// The style outside it.
    pub outer: Style,
    /// It follows a word directly, as in `solve(`.
    pub named: bool,
    /// What stands directly inside it.
    pub words: usize,
    pub others: usize,
    pub commas: usize,
    pub has_brackets: bool,
}

impl Bracket {
    /// Brackets with nothing or with words in them make no row or list, but may
    /// still stand in a board's place. `style` is that of their contents.
    pub fn stands_for(&self, style: Style) -> Option<Kind> {
        let is_garbled = match (self.words, self.others) {
            _ if style.keyed => false,
            (_, others) if self.has_brackets => others > 1 && self.commas > 2,
            (0, 0) if !self.named => return Some(Kind::Empty),
            (0, _) => false,
            (words, others) => style.in_list || self.commas > 2 || others > words,
        };
        is_garbled.then_some(Kind::Garbled)
    }
}
