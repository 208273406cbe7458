//! Short, fixed patterns that the scanner looks ahead for. Each function takes
//! the rest of a line, and says whether its pattern starts there.

use super::token::{QUEEN, Token, mark, number, span};

fn ends_a_word(c: u8) -> bool {
    matches!(
        c,
        b' ' | b','
            | b';'
            | b':'
            | b'='
            | b'|'
            | b'"'
            | b'\''
            | b'`'
            | b'\\'
            | b'&'
            | b'['
            | b']'
            | b'('
            | b')'
            | b'{'
            | b'}'
            | b'<'
            | b'>'
    )
}

fn digits(text: &[u8]) -> usize {
    span(text, |c| c.is_ascii_digit())
}

/// The length of a word, which is at least 1. `it's`, `14,200` and, outside
/// brackets, `12:30` are one word each.
pub fn word_length(rest: &[u8], is_bare: bool) -> usize {
    let mut len = 1;
    while let Some(&c) = rest.get(len) {
        let (before, after) = (rest[len - 1], &rest[len + 1..]);
        let goes_on = match c {
            b'.' => true,
            b'\'' => {
                before.is_ascii_lowercase() && after.first().is_some_and(u8::is_ascii_lowercase)
            }
            b',' => before.is_ascii_digit() && digits(after) == 3,
            b':' => is_bare && len > 1 && before.is_ascii_digit() && digits(after) == 2,
            b'-' => !after.starts_with(b">"),
            b'/' => !after.starts_with(b"/"),
            _ => !ends_a_word(c),
        };
        if !goes_on {
            break;
        }
        len += 1;
    }
    len
}

/// The length of a comment. `#` and `%` start one only before a word, since `#` is also a mark.
pub fn comment(rest: &[u8], before: u8) -> Option<usize> {
    match rest {
        [b'/', b'/', ..] => Some(rest.len()),
        [b'/', b'*', ..] => {
            Some(rest.windows(2).position(|end| end == b"*/").map_or(rest.len(), |at| at + 2))
        }
        [b'#' | b'%', b' ', next, ..] if before == b' ' && next.is_ascii_alphabetic() => {
            let word = &rest[2..][..word_length(&rest[2..], true)];
            matches!(Token::of(word), Token::Word(_)).then_some(rest.len())
        }
        _ => None,
    }
}

/// The length of the number in front of a line: `3. `, `(3) `, or R's `[3] ` and `[3,] `.
pub fn numbering(line: &[u8]) -> usize {
    let indent = span(line, |c| c == b' ' || c == b'#');
    let opened = usize::from(matches!(line.get(indent), Some(b'[' | b'(')));
    let figures = digits(&line[indent + opened..]);
    let end = indent + opened + figures;
    let len = match (opened, &line[end..]) {
        (0, [b'.', b' ', ..]) | (1, [b']' | b')', b' ' | b':', ..]) => end + 2,
        (1, [b',', b']', b' ', ..]) => end + 3,
        _ => return 0,
    };
    let rest = line[len..].trim_ascii_start();
    // In "0. 1. 0. 0." every number has a dot.
    let is_float = opened == 0 && digits(rest) > 0 && rest.get(digits(rest)) == Some(&b'.');
    if figures == 0 || rest.is_empty() || is_float { 0 } else { len }
}

/// The cells of a line that is all boxes: `[ ][Q][ ][ ]`.
pub fn boxed_cells(line: &[u8]) -> Option<impl Iterator<Item = u8>> {
    let line = line.trim_ascii();
    let boxes = line.chunks(if line.get(3) == Some(&b' ') { 4 } else { 3 });
    let cell = |square: &[u8]| match square {
        [b'[', c, b']'] | [b'[', c, b']', b' '] => mark(*c),
        _ => None,
    };
    (boxes.len() > 1 && boxes.clone().all(|square| cell(square).is_some()))
        .then(|| boxes.filter_map(cell))
}

/// The length of brackets that are a type, as in `[]int`, or R's column heading `[,1]`.
pub fn not_a_list(rest: &[u8]) -> Option<usize> {
    match rest {
        [b'[', b']', b'[', b']', next, ..] | [b'[', b']', next, ..]
            if next.is_ascii_alphabetic() =>
        {
            Some(2)
        }
        [b'[', b',', after @ ..] if after.get(digits(after)) == Some(&b']') => {
            Some(digits(after) + 3)
        }
        _ => None,
    }
}

/// The number of `(3)` or `[3]`, and the length of the whole.
pub fn subscript(rest: &[u8]) -> Option<(&[u8], usize)> {
    let [b'(' | b'[', inner @ ..] = rest else { return None };
    let len = digits(inner);
    (len > 0 && matches!(inner.get(len), Some(b')' | b']'))).then(|| (&inner[..len], len + 2))
}

/// What is between quotes, if it is a blank square or a row of them: `' '`, `" Q  "`.
pub fn quoted_blanks(rest: &[u8]) -> Option<&[u8]> {
    let inner = &rest[1..][..span(&rest[1..], |c| c == b' ' || c == QUEEN)];
    let is_blank = match inner {
        [] => matches!(rest.get(2), Some(b',' | b']')),
        _ => inner == b" " || inner.len() > 3 && inner.contains(&b' '),
    };
    (is_blank && rest.get(inner.len() + 1) == Some(&rest[0])).then_some(inner)
}

/// The numbers of `row 0, column 1` or `row=0, col=1`, and the length of the whole.
pub fn named_pair(rest: &[u8]) -> Option<([u8; 2], usize)> {
    rest.first().filter(|c| matches!(c, b'r' | b'R'))?;
    let mut at = 0;
    let mut entry = |name: &[u8; 3]| {
        at += span(&rest[at..], |c| b" ,:->\"'".contains(&c));
        rest[at..].get(..3).filter(|word| word.eq_ignore_ascii_case(name))?;
        at += span(&rest[at..], |c| c.is_ascii_alphabetic());
        at += span(&rest[at..], |c| b" :=\"'".contains(&c));
        let (value, len) = number(&rest[at..]);
        at += len;
        (len > 0).then_some(value)
    };
    let cells = [entry(b"row")?, entry(b"col")?];
    Some((cells, at))
}
