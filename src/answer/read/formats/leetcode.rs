//! LeetCode's own format, `[[".Q..", …], …]`, with nothing else in the text.
//!
//! The longest answers come this way, so it is read without tokens, in a fraction of the time.
//! Anything else is left to the other formats, of which `grid` would read the same boards.

use super::super::matchers::span;
use super::*;
use crate::answer::paste::Role;

pub fn read(mut text: &[u8]) -> Option<Paste> {
    let is_square = |c| c == b'.' || c == b'Q';
    let n = span(&text[span(text, |c| !is_square(c))..], is_square);
    let mut paste = Paste::at(1, n, "rows of squares").ok().filter(|_| n >= SMALLEST)?;
    let (mut board, mut place) = (RawBoard::default(), Place::default());
    let (mut rows, mut depth) = (0, 0);
    let mut role = Role::Blank;
    while !text.is_empty() {
        // Most rows of a long answer are followed by just this.
        if role == Role::Board {
            text = text.strip_prefix(b"\",\"").filter(|rest| !rest.is_empty()).unwrap_or(text);
        }
        let (len, queens) = row(text);
        let (token, rest) = text.split_at(len.max(1));
        match (token, depth) {
            (b"[", 0 | 1) => (depth, rows) = (depth + 1, 0),
            (b"]", 1) if rows == n => depth = 0,
            (b"]", 2) if rows == n => depth = paste.push(place, &board).ok().and(Some(1))?,
            (b"\n", _) => paste.roles.push(std::mem::replace(&mut role, Role::Blank)),
            (b"\r", _) if rest.starts_with(b"\n") => {}
            (b"\"" | b"'" | b"," | b" ", _) => {}
            (_, 2) if len == n && rows < n => {
                board.rows[rows] = queens;
                place.last_line = paste.roles.len() as u32 + 1;
                place.line = if rows == 0 { place.last_line } else { place.line };
                role = Role::Board;
                rows += 1;
            }
            _ => return None,
        }
        if role == Role::Blank && !token[0].is_ascii_whitespace() {
            role = Role::Skipped;
        }
        text = rest;
    }
    paste.roles.push(role);
    (depth == 0).then_some(paste)
}

/// How many squares stand at the start of `text`, and their queens as bits.
#[inline(always)]
fn row(text: &[u8]) -> (usize, u32) {
    let (mut len, mut queens) = (0, 0);
    loop {
        // Most squares are empty, and a row of dots is passed over eight at a time.
        let eight = text[len..].first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
        let dots = (eight ^ u64::from_le_bytes([b'.'; 8])).trailing_zeros() as usize / 8;
        len += dots;
        match text.get(len) {
            Some(b'.') => {}
            Some(b'Q') => queens |= 1 << (len % 32),
            _ => return (len, queens),
        }
        len += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::testing::*;

    const ANSWER: &str = "[['.Q..', '...Q', 'Q...', '..Q.'],\n [\n'..QQ', '....', '...Q', '.Q..']]";

    #[test]
    fn whatever_it_reads_the_other_formats_read_alike() {
        let lines =
            |paste: &Paste| Vec::from_iter(paste.places.iter().map(|p| (p.line, p.last_line)));
        assert_eq!(lines(&super::read(ANSWER.as_bytes()).unwrap()), [(1, 1), (3, 3)]);
        for at in 0..ANSWER.len() {
            for part in ["", "[", "]", "[]", ",", " ", "'", "\n", ".", "Q", "'Q...'", ANSWER] {
                for end in [at, at + 1] {
                    let text = [&ANSWER[..at], part, &ANSWER[end..]].concat();
                    let Some(short) = super::read(text.as_bytes()) else { continue };
                    let long = paste(&format!("{text}\nDone"));
                    assert_eq!(
                        (&short.boards, lines(&short)),
                        (&long.boards, lines(&long)),
                        "{text}"
                    );
                    assert!(long.roles.starts_with(&short.roles), "{text}");
                }
            }
        }
    }
}
