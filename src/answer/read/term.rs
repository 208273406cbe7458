//! A token as a sentence sees it: a word with a meaning, a number, or punctuation.

use super::matchers::{fit, numbers, span, value};
use super::token::{CALL, Token};
use super::tokenize::tokenize;
use super::vocabulary::{Meaning, Meanings, meaning};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term<'a> {
    /// With its letters, unless it stands for a sign.
    Word(Meaning, &'a [u8]),
    Number(u64),
    /// `4x4`
    Dimensions(u64),
    /// A number that counts nothing: a fraction, a negative number, a date.
    Measure,
    /// `[5]`, `x5`, `5.0` or `-5`: never a size or the total, but it may contradict them.
    OddNumber(u64),
    /// `:`, `=` or `?`, which ends a label.
    Colon,
    /// `<` or `>`.
    Comparison,
    /// The bracket after a function's name.
    Call,
    /// A comma, a full stop or a bracket.
    Pause,
    /// A board stood here.
    Board,
}

impl Term<'_> {
    pub fn is(self, wanted: Meaning) -> bool {
        matches!(self, Self::Word(meaning, _) if meaning == wanted)
    }
}

pub fn meanings(terms: &[Term]) -> Meanings {
    terms.iter().fold(Meanings::default(), |all, term| match *term {
        Term::Word(meaning, _) => all.with(meaning),
        _ => all,
    })
}

/// Whether any of the terms has one of the meanings.
#[inline(always)]
pub fn has<const N: usize>(terms: &[Term], wanted: &[Meaning; N]) -> bool {
    meanings(terms).has_any(wanted)
}

const SMALL_NUMBERS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Hands `add` the terms of a stretch of one line.
pub fn read<'a>(text: &'a [u8], add: &mut dyn FnMut(Term<'a>)) {
    for (token, at) in tokenize(text, false) {
        let (before, own) = (&text[..at.start as usize], &text[at.start as usize..at.end as usize]);
        let after = &text[at.end as usize..];
        match token {
            // `Out[3]:` is a prompt, but `solutions[3]:` may be a count.
            Token::Separator(b':') if own[0] == b'[' && !is_prompt(before) => {
                numbers(own).into_iter().map(Term::OddNumber).for_each(&mut *add);
                add(Term::Colon);
            }
            Token::Separator(b':') => add(Term::Colon),
            Token::Separator(b'<' | b'>') if own.len() == 1 => add(Term::Comparison),
            Token::Open(CALL) => add(Term::Call),
            Token::Separator(b',' | b';' | b'.' | b'|') | Token::Open(_) | Token::Close => {
                add(Term::Pause);
            }
            Token::Separator(_) | Token::Comment | Token::LineEnd => {}
            // What some judges ask for where there is no solution.
            _ if text.trim_ascii() == b"-1" => add(Term::Word(Meaning::Nothing, b"")),
            // "Total:-92" has a dash, and no minus.
            _ if fit(own, "-9").is_some() && before.last().is_none_or(|&c| c == b' ') => {
                [Term::Measure, Term::OddNumber(value(own))].into_iter().for_each(&mut *add);
            }
            // R starts a line of text with `[1] "`.
            Token::Number(1) if before == b"[" && after.starts_with(b"] \"") => {}
            // `[1]` and `[,1]` may be indices.
            Token::Number(n) if own[0] == b'[' || is_index(before, after) => {
                add(Term::OddNumber(n));
            }
            // "solve(8) = 92" has its brackets in one token.
            Token::Number(n) if own[0] == b'(' => {
                [Term::Call, Term::Number(n), Term::Pause].into_iter().for_each(&mut *add)
            }
            Token::Square(_) if !own.contains(&b'/') => {
                add(Term::Word(Meaning::Unknown, b""));
                numbers(own).into_iter().map(Term::OddNumber).for_each(&mut *add);
            }
            _ => read_word(own, is_in_path(before, own, after), add),
        }
    }
}

fn is_prompt(before: &[u8]) -> bool {
    matches!(before.trim_ascii(), b"" | b"In" | b"Out")
}

/// The digits of `queens2.py`, `8-queens.py`, `~/8queens` and `C:\8queens` are part of a name.
fn is_in_path(before: &[u8], word: &[u8], after: &[u8]) -> bool {
    let is_file =
        |word: &[u8]| word.windows(3).any(|part| part[1] == b'.' && part[2].is_ascii_alphabetic());
    let is_folder = word.starts_with(b"~/") || fit(word, "/a").is_some() || before.ends_with(b"\\");
    // A number ends at a hyphen, though the name goes on.
    let rest = after.strip_prefix(b"-").unwrap_or_default();
    let rest = &rest[..span(rest, |c| c.is_ascii_alphabetic() || b"._".contains(&c))];
    is_folder || is_file(word) || is_file(rest)
}

fn is_index(before: &[u8], after: &[u8]) -> bool {
    matches!(before, [.., b'['] | [.., b'[', b','])
        && matches!(after, [b']', ..] | [b',', b']', ..])
}

/// One token may be several terms, as `numSolutions`, `#3` and `15ms` are.
fn read_word<'a>(mut word: &'a [u8], is_file: bool, add: &mut dyn FnMut(Term<'a>)) {
    if word.first().is_some_and(u8::is_ascii_digit)
        && ["#x#", "#X#", "#*#"].iter().any(|pattern| fit(word, pattern).is_some())
    {
        return add(Term::Dimensions(value(&word[..span(word, |c| c.is_ascii_digit())])));
    }
    let mut names_queens = false;
    let ends_in_name = word.first().is_some_and(u8::is_ascii_alphabetic)
        && word.last().is_some_and(u8::is_ascii_digit);
    while let [first, rest @ ..] = word {
        let mut len = 1;
        match first {
            b'0'..=b'9' => {
                len = span(word, |c| c.is_ascii_digit() || b",.:/-".contains(&c));
                len -= word[..len].iter().rev().take_while(|c| !c.is_ascii_digit()).count();
                if !is_file {
                    read_number(&word[..len], add);
                }
            }
            b'N' if word.starts_with(b"NaN") => {
                len = 3;
                add(Term::Word(Meaning::Nothing, b""));
            }
            b'a'..=b'z' | b'A'..=b'Z' => {
                len += span(rest, |c| c.is_ascii_uppercase() && first.is_ascii_uppercase());
                len += span(&word[len..], |c| c.is_ascii_lowercase() || c == b'\'');
                let term = read_letters(&word[..len]);
                names_queens |= term.is(Meaning::Queens);
                add(term);
            }
            b'#' if fit(rest, "9").is_some() => add(Term::Word(Meaning::Ordinal, b"")),
            b'?' => add(Term::Colon),
            b'.' | b'!' if rest.is_empty() => add(Term::Pause),
            _ => {}
        }
        word = &word[len..];
    }
    // In `queens.py 8` the number follows the name, and not its extension.
    if is_file && names_queens {
        add(Term::Word(Meaning::Queens, b""));
    }
    // The 3 of "python3 queens" does not count the next word.
    if ends_in_name {
        add(Term::Pause);
    }
}

fn read_number<'a>(digits: &[u8], add: &mut dyn FnMut(Term<'a>)) {
    if digits.iter().all(|&c| c.is_ascii_digit() || c == b',') && value(digits) < u64::MAX {
        add(Term::Number(value(digits)));
    } else if fit(digits, "9/9") == Some(digits.len()) {
        let (part, whole) = digits.split_at(span(digits, |c| c != b'/'));
        add(Term::Number(value(part)));
        add(Term::Word(Meaning::Of, b""));
        add(Term::Number(value(whole)));
    } else {
        add(Term::Measure);
        if fit(digits, "9.0") == Some(digits.len()) {
            add(Term::OddNumber(numbers(digits)[0]));
        }
    }
}

fn read_letters(letters: &[u8]) -> Term<'_> {
    let is_spelled = |name: &&str| letters.eq_ignore_ascii_case(name.as_bytes());
    if let Some(number) = SMALL_NUMBERS.iter().position(is_spelled) {
        return Term::Number(number as u64);
    }
    let meaning = if letters.ends_with(b"n't") { Meaning::Not } else { meaning(letters) };
    Term::Word(meaning, letters)
}
