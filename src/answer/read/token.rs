//! What one word is: a mark, a number, a row, a square, or just a word.
//!
//! A *cell* is one byte. Up to [`LARGE`] it is a number; above [`UNSET`] it is
//! a mark, as its ASCII character. The numbers 0 and 1 also serve as marks.

/// Any number too large to be a row or a column.
pub const LARGE: u8 = 33;
/// `-1` or `None`: a row that has no queen yet.
pub const UNSET: u8 = 34;
pub const QUEEN: u8 = b'Q';
/// A square that is drawn as a space.
pub const BLANK: u8 = b'~';
/// `…`, which stands for several dots.
pub const ELLIPSIS: u8 = 0x7F;

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    /// One number or one mark.
    Cell(u8),
    /// A whole row of marks: `.Q..`.
    Marks(&'a [u8]),
    /// A row, a board or just a long number: `0100`, `2413`.
    Digits(&'a [u8]),
    /// A whole board: `1Q2/3Q/Q3/2Q1`.
    Fen(&'a [u8]),
    /// A file and a rank, both from 1: `c7`.
    Square(u8, u8),
    /// Marks or digits but for one character: `.Q?.`.
    Damaged(&'a [u8]),
    Word(&'a [u8]),
}

impl<'a> Token<'a> {
    pub fn of(word: &'a [u8]) -> Self {
        // Most words of a long answer are rows like this one.
        if word.len() > 1 && word.iter().all(|&c| c == b'.' || c == QUEEN) {
            return Self::Marks(word);
        }
        let (value, digits) = number(word);
        let marks = word.iter().filter(|&&c| mark(c).is_some()).count();
        let is = |name: &str| word.eq_ignore_ascii_case(name.as_bytes());
        if digits == word.len() {
            if digits > 2 { Self::Digits(word) } else { Self::Cell(value) }
        } else if digits > 0 && is_zero_fraction(&word[digits..], digits) {
            Self::Cell(value)
        } else if let Some(square) = square(word) {
            square
        } else if word == b"-1" {
            Self::Cell(UNSET)
        } else if marks == word.len() && !is_numeral(word) {
            match (word, mark(word[0])) {
                ([single], Some(cell)) if *single != ELLIPSIS => Self::Cell(cell),
                _ => Self::Marks(word),
            }
        } else if is("none") || is("null") || is("nil") {
            Self::Cell(UNSET)
        } else if is("true") || is("false") {
            Self::Cell(if is("true") { b'@' } else { b'.' })
        } else if is_fen(word) {
            Self::Fen(word)
        } else if is_damaged(word, marks) {
            Self::Damaged(word)
        } else {
            Self::Word(word)
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Cell(..=UNSET))
    }
}

/// The cell for a character of a drawn row.
pub fn mark(c: u8) -> Option<u8> {
    match c {
        b'0' | b'1' => Some(c - b'0'),
        b'Q' | b'q' => Some(QUEEN),
        b'X' | b'x' | b'O' | b'o' => Some(c.to_ascii_lowercase()),
        b'.' | b'_' | b'-' | b'+' | b'*' | b'#' | b'@' | ELLIPSIS => Some(c),
        b' ' => Some(BLANK),
        _ => None,
    }
}

/// How many bytes at the start of `text` pass the test.
pub fn span(text: &[u8], test: fn(u8) -> bool) -> usize {
    text.iter().take_while(|&&c| test(c)).count()
}

/// The number at the start of `text`, at most [`LARGE`], and how many digits it has.
pub fn number(text: &[u8]) -> (u8, usize) {
    let digits = span(text, |c| c.is_ascii_digit());
    let push = |value: u8, digit: &u8| value.saturating_mul(10).saturating_add(digit - b'0');
    (text[..digits].iter().fold(0, push).min(LARGE), digits)
}

/// What follows a whole number that is printed as a float: `1.`, `1.0`, `1.00e+00`.
fn is_zero_fraction(rest: &[u8], digits: usize) -> bool {
    let rest = rest.strip_suffix(b"e+00").unwrap_or(rest);
    matches!(rest, [b'.', zeros @ ..] if zeros.iter().all(|&c| c == b'0') && (digits < 3 || rest == b"."))
}

/// `#10` and `0.001` are made of marks, but are not rows.
fn is_numeral(word: &[u8]) -> bool {
    let digits = word.iter().filter(|c| c.is_ascii_digit()).count();
    word.starts_with(b"#1") || digits > 1 && word.contains(&b'.')
}

/// `c7`, or `Qc7` as chess players write it, perhaps at the end of a sentence.
fn square(word: &[u8]) -> Option<Token<'_>> {
    let word = word
        .strip_suffix(b".")
        .filter(|word| word.iter().any(|&c| mark(c).is_none()))
        .unwrap_or(word);
    let (file, rank) = match word {
        [QUEEN, file @ b'A'..=b'z', rank @ ..] | [file, rank @ ..] => (file, rank),
        [] => return None,
    };
    let (value, digits) = number(rank);
    let is_rank = digits == rank.len() && (1..LARGE).contains(&value) && rank[0] != b'0';
    (file.is_ascii_alphabetic() && is_rank)
        .then(|| Token::Square(file.to_ascii_lowercase() - b'a' + 1, value))
}

/// Ranks between slashes. Paths and dates have neither queens nor mostly digits.
fn is_fen(word: &[u8]) -> bool {
    let count = |test: fn(&u8) -> bool| word.iter().filter(|c| test(c)).count();
    let slashes = count(|&c| c == b'/');
    let queens = count(|c| b"Qq".contains(c));
    let others = word.len() - slashes - queens - count(|&c| c.is_ascii_digit() || c == b'.');
    match slashes {
        0 => false,
        1 | 2 => queens > 0 && others == 0 && word[0] != b'.' && word.len() > 3,
        _ => {
            others * 4 <= word.len() && (queens > 0 || others == 0 && word.len() <= 3 * slashes + 2)
        }
    }
}

fn is_damaged(word: &[u8], marks: usize) -> bool {
    let digits = word.iter().filter(|c| c.is_ascii_digit()).count();
    let is_decimal = digits > 1 && word.contains(&b'.');
    let is_trailing_off = |start: &[u8]| {
        start.len() > 1 && start.iter().all(|&c| c.is_ascii_alphabetic() && mark(c) != Some(QUEEN))
    };
    // `ok...` is all marks but one, and yet it is prose.
    let is_prose = word.strip_suffix(b"...").is_some_and(is_trailing_off);
    word.len() >= 4 && !is_decimal && !is_prose && marks.max(digits) + 1 == word.len()
}
