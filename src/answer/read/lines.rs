//! The lines of a text. Their numbers count from 1.

use std::ops::Range;

use wide::u8x16;

use super::matchers::span;
use crate::attacks::bits;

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

/// The text sixteen bytes at a time, with spaces after its end.
fn blocks(text: &str) -> impl Iterator<Item = u8x16> {
    let (whole, rest) = text.as_bytes().as_chunks();
    let mut last = [b' '; 16];
    last[..rest.len()].copy_from_slice(rest);
    whole.iter().copied().chain([last]).map(u8x16::from_array)
}

/// A bit for each `\n`.
fn line_feeds(block: u8x16) -> u32 {
    block.simd_eq(u8x16::splat(b'\n')).to_bitmask()
}

/// Whether every byte is printable ASCII or `\n`.
fn is_plain(block: u8x16) -> bool {
    let printable = block.max(u8x16::splat(b' ')).min(u8x16::splat(b'~')).simd_eq(block);
    printable.to_bitmask() | line_feeds(block) == 0xFFFF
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
        let ends: u32 = blocks(text).map(|block| line_feeds(block).count_ones()).sum();
        let mut starts = Vec::with_capacity(ends as usize + 2);
        starts.push(0);
        Self { text: Vec::with_capacity(text.len() + 1), starts }
    }

    /// The lines of a text that has nothing to normalise, as most have not.
    pub fn of_plain(text: &str) -> Option<Self> {
        if !blocks(text).all(is_plain) {
            return None;
        }
        let mut lines = Self::with_room_for(text);
        lines.text.extend_from_slice(text.as_bytes());
        for (index, block) in blocks(text).enumerate() {
            for at in bits(line_feeds(block)) {
                lines.starts.push((16 * index + at + 1) as u32);
            }
        }
        lines.end_line();
        Some(lines)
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
