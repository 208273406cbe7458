//! The lines of a text. Their numbers count from 1.

use std::ops::Range;

use super::pattern::span;

/// The lines without their ends, which may be those of any system, or a doubled `\r\r\n`.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let bytes = text.as_bytes();
        let end_length = |at: usize| match bytes[at..] {
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            // U+2028 and U+2029
            [0xE2, 0x80, 0xA8 | 0xA9, ..] => 3,
            _ => 0,
        };
        let mut end = None;
        let mut at = 0;
        while end.is_none() && at < bytes.len() {
            at += span(&bytes[at..], |c| matches!(c, b' '..=b'~'));
            end = (end_length(at) > 0).then_some(at);
            at += 1;
        }
        rest = end.and_then(|end| text.get(end + end_length(end)..));
        text.get(..end.unwrap_or(text.len()))
    })
}

/// A normalised text, in which every line ends in `\n`.
pub struct Lines {
    pub text: Vec<u8>,
    /// Where each line starts, and then where the text ends.
    starts: Vec<u32>,
}

impl Lines {
    /// Room for the lines of `text`, and none of them yet.
    pub fn with_room_for(text: &str) -> Self {
        let mut ends = 0;
        for &c in text.as_bytes() {
            ends += usize::from(c == b'\n');
        }
        let mut starts = Vec::with_capacity(ends + 2);
        starts.push(0);
        Self { text: Vec::with_capacity(text.len() + 1), starts }
    }

    /// Makes a line of what was last added to the text.
    pub fn end_line(&mut self) {
        self.text.push(b'\n');
        // Line ends of another kind were not counted, and doubling would take 200 MB.
        if self.starts.len() == self.starts.capacity() {
            self.starts.reserve_exact(self.text.capacity() - self.text.len() + 1024);
        }
        self.starts.push(self.text.len() as u32);
    }

    pub fn count(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    /// Where a line stands in the text, with its end.
    pub fn span(&self, number: u32) -> Range<u32> {
        self.starts[number as usize - 1]..self.starts[number as usize]
    }

    pub fn slice(&self, span: Range<u32>) -> &[u8] {
        &self.text[span.start as usize..span.end as usize]
    }

    /// A line without the spaces at its end.
    pub fn get(&self, number: u32) -> &[u8] {
        self.slice(self.span(number)).trim_ascii_end()
    }

    /// The line that holds the byte at `offset`, which is on line `from` or below it.
    pub fn number_at(&self, offset: u32, from: u32) -> u32 {
        (from..self.count()).find(|&number| offset < self.span(number).end).unwrap_or(self.count())
    }
}
