//! Tells what a word is: a number, a mark, a row, a square or only a word.

use super::cell::{Cell, DOT, QUEEN};
use super::matchers::{fit, is_among, numbers, span, value};
use super::token::CALL;
use super::token::Token::{self, *};

/// Patterns, as [`fit`] reads them, and the token that they make.
type Idiom = (&'static [&'static str], fn(&[u8]) -> Token);

/// The first wins that covers the whole word.
const IDIOMS: [Idiom; 7] = [
    (&["9:9:9,9~ ", "9:9:9.9", "9:9:9"], |time| Word(time)),
    (&["#", "#!", "#.0", "#.0e+0", "#.0E+0", "#e+0", "#E+0"], first_number),
    (&["np.int9(9)"], |text| Number(numbers(text)[1])),
    // The row in `x3 = 1`, and the counter in `100 2 4 1 3`.
    (&["a9~_=", "a9~_:", "a9~_->", "a9~':", "a9~\":", "9~ _# _#", "9~,#,#"], first_number),
    (&["9", "9.", "9!"], |text| Packed(&text[..span(text, |c| c.is_ascii_digit())])),
    (&["R9C9", "r9c9", "#/#"], pair),
    (&["a#", "a#.", "Qa#", "Qa#."], algebraic),
];

/// Brackets that open no list: the labels in `[1] 92` and `Out[3]:`, Go's type `[]int`, the row in
/// `[3] => 1`, and pairs.
const BRACKET_IDIOMS: [Idiom; 4] = [
    (&["[9]~ _9", "[9]~:", "[9/9]~ [", "[9/9]~ 9"], |_| Separator(b':')),
    (&["[]~a", "[][]~a"], |name| Word(name)),
    (&["[9]~_=", "(9)~_="], first_number),
    (&["(9 . 9)", "[#][#]~ ", "[#][#]~\n"], pair),
];

/// One square in brackets of its own, as in `[ ][Q][ ][ ]`.
const BOXES: [&str; 3] = ["[?]", "(?)", "[ ? ]"];

/// The word at the start of `rest`, and its length with any closing quote.
pub fn read<'a>(before: &[u8], rest: &'a [u8], previous: Token) -> (Token<'a>, usize) {
    let dots = span(rest, |c| c == b'.' || c == b'Q');
    let len = (dots.max(1)..rest.len()).find(|&at| ends_word(rest, at)).unwrap_or(rest.len());
    let (word, after) = rest.split_at(len);
    let is_assigned = matches!(after, [b'=' | b':' | b'[', ..] | [b' ' | b'"', b'=' | b':', ..]);
    let is_in_sentence = matches!(previous, Word(_) | Separator(b':'));
    let (token, len) = match *word {
        // `n = 4` and `x[0]` name a value.
        [letter] if is_assigned && letter.is_ascii_alphabetic() => (Word(word), 1),
        [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'] if !is_assigned => (Number(value(word)), len),
        [mark] if !mark.is_ascii_digit() => (Mark(Cell::of(mark)), 1),
        _ if dots == len => (Packed(word), len),
        // "Solving for n = 4..." trails off, and is no row.
        [b'1'..=b'9', .., b'.'] if is_in_sentence && fit(word, "9...") == Some(len) => {
            (Number(value(word)), len)
        }
        _ if prompt_length(word) > 0 => (Word(&word[..prompt_length(word)]), prompt_length(word)),
        _ if is_joined_square(before, word) => {
            (algebraic(&word[..square_length(word)]), square_length(word))
        }
        _ => idiom(&IDIOMS, rest, len).unwrap_or_else(|| (classify(before, word, after), len)),
    };
    // Away from other squares, `Q1` is a numbered queen.
    let is_queen = matches!(token, Square([Cell::Mark(b'q'), _]))
        && !matches!(previous, Square(_))
        && fit(after, "_a9").or(fit(after, ",_a9")).is_none();
    let has_quote = matches!(rest.get(len), Some(b'"' | b'\'' | b'`'));
    (if is_queen { Mark(QUEEN) } else { token }, len + usize::from(has_quote))
}

/// The output may run into a prompt that ends in a word, as in "Enter a number0 1 0 0".
fn prompt_length(word: &[u8]) -> usize {
    let letters = span(word, |c| c.is_ascii_lowercase());
    let is_joined = word.get(letters).is_some_and(|c| c.is_ascii_digit() || *c == b'Q');
    if is_joined && is_among(&word[..letters], "number queens size value") { letters } else { 0 }
}

fn square_length(word: &[u8]) -> usize {
    fit(word, "a#").unwrap_or(0)
}

/// Whether a word is squares with nothing between them, as `b1d2a3c4` is, or the rest of such.
fn is_joined_square(before: &[u8], mut word: &[u8]) -> bool {
    let mut squares = 0;
    while square_length(word) > 0 && squares < 32 {
        word = &word[square_length(word)..];
        squares += 1;
    }
    word.is_empty() && (squares > 3 || squares > 1 && before.last().is_some_and(u8::is_ascii_digit))
}

/// The length of the arrow at the start of `text`, or 0.
pub fn arrow(text: &[u8]) -> usize {
    let shaft = span(&text[..text.len().min(12)], |c| c == b'-');
    if text.get(shaft) == Some(&b'>') { shaft + 1 } else { 0 }
}

/// `it's` and `14,200` are one word each, but `0-1`, `1.` and `8-queens` two.
#[inline(always)]
fn ends_word(text: &[u8], at: usize) -> bool {
    let is_after_number = || at < 3 && fit(text, "#") == Some(at);
    match text[at..] {
        [b'\'', ..] => fit(&text[at - 1..], "a'a").is_none(),
        [b',', ref next @ ..] => !text[at - 1].is_ascii_digit() || fit(next, "9") != Some(3),
        [b'-', b'>' | b'-', ..] if arrow(&text[at..]) > 0 => true,
        [b'-', b'-', ..] => false,
        [b'-', ..] | [b'.', b' ' | b'\n' | b',' | b']', ..] => is_after_number(),
        [b' ' | b'\n' | b'"' | b'`' | b';' | b':' | b'=' | b'|' | b'&' | b'\\', ..] => true,
        _ => matches!(text[at], b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'<' | b'>'),
    }
}

/// The opening bracket at the start of `rest`, or the box or idiom that it starts.
pub fn bracket<'a>(before: &[u8], rest: &'a [u8], previous: Token) -> (Token<'a>, usize) {
    let box_at = |text: &[u8]| BOXES.iter().find_map(|pattern| fit(text, pattern));
    let is_before_box =
        |len: usize| box_at(&rest[len + span(&rest[len..], |c| c == b' ')..]).is_some();
    let follows_box = matches!((previous, before.trim_ascii_end()), (Mark(_), [.., b']' | b')']));
    let special = || {
        let boxed = box_at(rest).filter(|&len| follows_box || is_before_box(len));
        let idiom = idiom(&BRACKET_IDIOMS, rest, 0).filter(|_| !follows_box);
        idiom.or(boxed.map(|len| (Mark(Cell::of(rest[len / 2])), len)))
    };
    let kind = if before.last().is_some_and(u8::is_ascii_alphanumeric) { CALL } else { rest[0] };
    // Most brackets of a long answer start as `(0,` does, and need no closer look.
    (rest.get(2) != Some(&b',')).then(special).flatten().unwrap_or((Open(kind), 1))
}

fn idiom<'a>(idioms: &[Idiom], rest: &'a [u8], min_len: usize) -> Option<(Token<'a>, usize)> {
    let covers = |pattern: &&str| fit(rest, pattern).filter(|&len| len >= min_len);
    idioms.iter().find_map(|(patterns, make)| {
        patterns.iter().find_map(covers).map(|len| (make(&rest[..len]), len))
    })
}

fn first_number(text: &[u8]) -> Token<'_> {
    Number(numbers(text)[0])
}

fn pair(text: &[u8]) -> Token<'_> {
    Square([0, 1].map(|i| numbers(text)[i].into()))
}

fn algebraic(text: &[u8]) -> Token<'_> {
    match (text[span(text, |c| c.is_ascii_alphabetic()) - 1], value(text)) {
        (file, rank @ ..=32) => Square([Cell::Mark(file.to_ascii_lowercase()), rank.into()]),
        _ => Word(text),
    }
}

fn classify<'a>(before: &[u8], word: &'a [u8], after: &[u8]) -> Token<'a> {
    // `|_Q_|___|` is padded, but `|_Q__|` is a row.
    let is_padded =
        |pad| word.len() < 4 || before.ends_with(&[pad, b'|']) || after.starts_with(&[b'|', pad]);
    let is_in_table = before.ends_with(b"|") && after.starts_with(b"|") && word.len() < 6;
    match *word {
        _ if word.contains(&b',') => Number(value(word)),
        _ if is_among(word, "-1 none null nil") => Mark(Cell::Unset),
        _ if is_among(word, "true") => Mark(QUEEN),
        _ if is_among(word, "false") => Mark(DOT),
        _ if !is_packed(word) => Word(word),
        [pad, ref inner @ ..] if is_in_table && is_padded(pad) => {
            Mark(Cell::of(*inner.iter().find(|&&c| c != pad).unwrap_or(&pad)))
        }
        _ => Packed(word),
    }
}

/// Whether a word is made of marks and digits, perhaps with one stray letter, or of one letter
/// among others that are all the same, as `EEQE` is.
fn is_packed(word: &[u8]) -> bool {
    let count = |test: &dyn Fn(&u8) -> bool| word.iter().filter(|c| test(c)).count();
    let letters = count(&|c| c.is_ascii_alphabetic() && !b"QqXxOo".contains(c));
    let digits = count(&u8::is_ascii_digit);
    let is_numeral =
        digits > 1 && word.contains(&b'.') || word[0] == b'#' && matches!(word[1], b'1'..=b'9');
    let repeats = |&mark: &u8| mark != b'w' && count(&|&c| c == mark) + 1 == word.len();
    let has_stray = letters == 1 && (word.contains(&b'Q') || digits + 1 == word.len());
    !is_numeral && (letters == 0 || word.len() > 3 && (has_stray || word[..2].iter().any(repeats)))
}
