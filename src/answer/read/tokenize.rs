//! Splits text into tokens. Words, and brackets that belong to one, are left to `word`.

use std::ops::Range;

use super::cell::{BLANK, Cell, DOT, QUEEN};
use super::matchers::{fit, span};
use super::token::Token::{self, *};
use super::word;

/// Each token, and where it stands in the text.
pub fn tokenize(
    text: &[u8],
    skips_comments: bool,
) -> impl Iterator<Item = (Token<'_>, Range<u32>)> {
    let (mut at, mut previous) = (0, LineEnd);
    std::iter::from_fn(move || {
        let mut spaces = 0;
        while text.get(at + spaces) == Some(&b' ') {
            spaces += 1;
        }
        let (before, rest) = text.split_at(at + spaces);
        if let Some((token, len)) = plain_cell(rest, previous) {
            at += spaces + len;
            previous = token;
            return Some((token, (at - len) as u32..at as u32));
        }
        let (token, len) = match *rest {
            [] => return None,
            [b'|' | b']', ..] if spaces > 0 && previous == Separator(b'|') => (Mark(BLANK), 0),
            [b'|', ..] if spaces > 0 && previous == Open(b'[') => (Mark(BLANK), 0),
            [c @ (b'-' | b'.'), ..] if matches!(previous, Number(_)) && is_joint(before, rest) => {
                (Separator(c), 1)
            }
            [b'.', b' ' | b'\n', ..] => (Mark(DOT), 1),
            [b'/' | b'#' | b'%', ..] if skips_comments && is_comment(rest) => {
                (Comment, comment(rest))
            }
            [b'\n', ..] => (LineEnd, 1),
            [b'[' | b'(' | b'{', ..] => word::bracket(before, rest, previous),
            [b']' | b')' | b'}', ..] => (Close, 1),
            // A sad face opens no bracket.
            [b':', b'(', b'\n', ..] | [b':', b'(', b' ', b'\n', ..] => (Separator(b' '), 2),
            [b':' | b'=', ..] => (Separator(b':'), 1),
            [c @ (b',' | b';' | b'|' | b'&' | b'<' | b'>'), ..] => (Separator(c), 1),
            [b'-', b'>' | b'-', ..] if word::arrow(rest) > 0 => {
                (Separator(b'>'), word::arrow(rest))
            }
            // Markdown's fence.
            [b'`', b'`', b'`', ..] => (Separator(b' '), 3),
            [b'\\', b'n' | b'r', ..] => (Separator(b'\n'), 2),
            [b'"' | b'\'' | b'`' | b'\\', ..] => {
                quoted_blanks(rest).unwrap_or((Separator(b'"'), 1))
            }
            _ => word::read(before, rest, previous),
        };
        at += spaces + len;
        previous = if matches!(token, Separator(b',' | b'"')) { previous } else { token };
        Some((token, (at - len) as u32..at as u32))
    })
}

/// Most of a long answer is short numbers, marks and rows, which need no closer look.
#[inline(always)]
fn plain_cell<'a>(rest: &'a [u8], previous: Token) -> Option<(Token<'a>, usize)> {
    let digit = |c: u8| u64::from(c - b'0');
    let (number, len) = match *rest {
        [b'.', ..] if matches!(previous, Number(_)) => return None,
        [c @ (b'.' | b'_'), b' ' | b'\n', ..] => return Some((Mark(Cell::Mark(c)), 1)),
        [b'Q', b'\n', ..] | [b'Q', b' ', b'.', ..] => return Some((Mark(QUEEN), 1)),
        [b'.' | b'Q', b'.' | b'Q', ..] => {
            let mut len = 2;
            while matches!(rest.get(len), Some(b'.' | b'Q')) {
                len += 1;
            }
            return (rest.get(len) == Some(&b'\n')).then(|| (Packed(&rest[..len]), len));
        }
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', ..] => (10 * digit(tens) + digit(ones), 2),
        [ones @ b'0'..=b'9', ..] => (digit(ones), 1),
        _ => return None,
    };
    match rest[len..] {
        // "14,200"
        [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] => None,
        [b' ' | b'\n' | b']' | b')' | b',', ..] => Some((Number(number), len)),
        _ => None,
    }
}

/// The dot or dash of `1.`, `1-3` and `1 - 3` is no square, but those of `4 - 1 - -` are.
fn is_joint(before: &[u8], rest: &[u8]) -> bool {
    let ends_row = || fit(&before[before.len().saturating_sub(6)..], "- - #").is_some();
    before.last().is_some_and(u8::is_ascii_digit)
        || fit(rest, "- 9").is_some() && fit(rest, "- 9 - -").is_none() && !ends_row()
}

/// `#` is also a mark, so it starts a comment only before a word.
fn is_comment(rest: &[u8]) -> bool {
    matches!(rest, [b'/', b'/' | b'*', ..]) || rest[0] != b'/' && fit(rest, "? aa").is_some()
}

/// The length of a comment.
fn comment(rest: &[u8]) -> usize {
    let ends_at = |&at: &usize| rest[at] == b'\n' || rest[1] == b'*' && rest[..at].ends_with(b"*/");
    (2..rest.len()).find(ends_at).unwrap_or(rest.len())
}

/// `' '`, `""` or `" Q  "`. A word takes its closing quote with it, so this one opens a string.
fn quoted_blanks(rest: &[u8]) -> Option<(Token<'_>, usize)> {
    let inner = &rest[1..][..span(&rest[1..], |c| c == b' ' || c == b'Q')];
    let token = match inner {
        [] | [b' '] => Mark(BLANK),
        [_, _, _, _, ..] => Packed(inner),
        _ => return None,
    };
    (rest.get(inner.len() + 1) == Some(&rest[0])).then_some((token, inner.len() + 2))
}

#[cfg(test)]
mod tests {

    use super::super::cell::QUEEN;
    use super::super::token::CALL;
    use super::*;

    fn tokens(text: &str) -> Vec<Token<'_>> {
        tokenize(text.as_bytes(), true).map(|(token, _)| token).collect()
    }

    #[test]
    fn a_word_is_told_by_its_characters() {
        assert_eq!(tokens("3 1.0 14,200"), [Number(3), Number(1), Number(14200)]);
        assert_eq!(tokens("2413 .Q.."), [Packed(b"2413"), Packed(b".Q..")]);
        assert_eq!(tokens("Qc7"), [Square([Cell::Mark(b'c'), Cell::Number(7)])]);
        assert_eq!(
            tokens("0.001 12:30:05 it's"),
            [Word(b"0.001"), Word(b"12:30:05"), Word(b"it's")]
        );
    }

    #[test]
    fn arrows_and_dashes_between_numbers_are_separators() {
        assert_eq!(tokens("0-1"), [Number(0), Separator(b'-'), Number(1)]);
        assert_eq!(tokens("0 - 1"), [Number(0), Separator(b'-'), Number(1)]);
        assert_eq!(tokens("0 -> 1"), [Number(0), Separator(b'>'), Number(1)]);
        assert_eq!(tokens("0 -1"), [Number(0), Mark(Cell::Unset)]);
    }

    #[test]
    fn a_blank_is_a_square_between_bars_or_quotes() {
        assert_eq!(tokens("|  |Q"), [Separator(b'|'), Mark(BLANK), Separator(b'|'), Mark(QUEEN)]);
        assert_eq!(tokens("'Q' ' '"), [Separator(b'"'), Mark(QUEEN), Mark(BLANK)]);
    }

    #[test]
    fn brackets_round_single_squares_are_not_lists() {
        assert_eq!(tokens("[ ] [Q]"), [Mark(BLANK), Mark(QUEEN)]);
        assert_eq!(tokens("f(0)"), [Mark(Cell::Mark(b'f')), Open(CALL), Number(0), Close]);
    }
}
