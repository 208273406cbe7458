//! What the words of one line say, apart from any boards on it.

use std::ops::Range;

use super::denial::{self, Denial};
use super::lines::Lines;
use super::matchers::is_among;
use super::quantity::{self, Quantity};
use super::term::Term::{self, Colon, Measure, Number, OddNumber, Pause, Word};
use super::term::{has, meanings};
use super::vocabulary::Meaning::*;
use super::{ErrorKind, alarm, term};

/// A longer line is read in pieces of this many terms, so that no line needs much memory.
const MAX_TERMS: usize = 256;
/// A line keeps this many of its sizes and counts.
const MAX_QUANTITIES: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Statement {
    /// What its numbers are, without those that count other things.
    pub quantities: Vec<(Quantity, u64)>,
    /// Its first number, if that may be a record's.
    pub number: Option<u64>,
    /// Its words as far as that number, in lower case. The titles of one run of records share
    /// them. It is `None` if the line has no word or number.
    pub shape: Option<Box<[u8]>>,
    /// It reports that something went wrong.
    pub alarm: Option<ErrorKind>,
    pub denial: Denial,
    /// "Solution found", "True"
    pub claims_solution: bool,
    pub names_solution: bool,
    /// "Failed to find a solution", and not "Wrong solution".
    pub fails_to_find: bool,
    /// It has a word for boards or solutions, and neither denies them nor only asks.
    pub speaks_of_boards: bool,
    /// A prompt, a timing, a farewell, or a title that names the puzzle.
    pub is_routine: bool,
    /// "Enter n:", with its answer still to come.
    pub asks: bool,
    /// "Total solutions:", with its number still to come.
    pub announces_total: bool,
    /// "Trying column 2"
    pub is_about_search: bool,
}

impl Statement {
    /// Reads the stretches of a line that lie between its boards.
    pub fn read(lines: &Lines, stretches: &mut dyn Iterator<Item = Range<u32>>) -> Self {
        let mut statement = Self::default();
        let mut terms = Vec::new();
        for (i, stretch) in stretches.enumerate() {
            let text = lines.slice(stretch);
            let says_something = text.iter().any(u8::is_ascii_alphanumeric);
            if i > 0 && terms.last().map_or(says_something, |&last| last != Term::Board) {
                terms.push(Term::Board);
            }
            if !says_something {
                continue;
            }
            statement.alarm = statement.alarm.take().or_else(|| alarm::in_text(text));
            term::read(text, &mut |term| {
                terms.push(term);
                if terms.len() >= MAX_TERMS {
                    statement.add(&mut terms);
                }
            });
        }
        statement.add(&mut terms);
        statement
    }

    /// Takes in the terms, and leaves none.
    fn add(&mut self, terms: &mut Vec<Term>) {
        if terms.iter().all(|&term| term == Term::Board) {
            return terms.clear();
        }
        let odd_numbers = take_odd_numbers(terms);
        resolve_number_signs(terms);
        let said = meanings(terms);
        let names_solution = said.has_any(&[Solution, Solutions]);
        let is_prompt = said.has_any(&[Prompt]);
        let has_number = terms.iter().any(|term| matches!(term, Number(_) | Measure));
        let has_digits = has_number || !odd_numbers.is_empty();
        let has_words = terms.iter().any(|&term| matches!(term, Word(..)) && !term.is(Filler));
        let ends_in_label = terms.last() == Some(&Colon);

        self.alarm = self.alarm.take().or_else(|| alarm::in_terms(terms));
        self.denial = self.denial.max(denial::read(terms));
        self.claims_solution |= said.has_any(&[Found])
            && (names_solution || !said.has_any(&[Unknown]))
            && !said.has_any(&[Solutions, Prompt, Time, Total])
            && self.denial == Denial::None;
        self.names_solution |= names_solution;
        self.fails_to_find |= names_solution && said.has_any(&[Found, Not, Impossible]);
        self.speaks_of_boards |= said.has_any(&[Solution, Solutions, Board, Boards])
            && self.denial == Denial::None
            && !(is_prompt && ends_in_label);
        self.is_routine |= names_solution
            || said.has_any(&[Time, Farewell, Queens, Size, N, Board, Boards, Puzzle])
            // "Invalid input" asks for nothing.
            || is_prompt && (ends_in_label || has_number || !said.has_any(&[Statistic]))
            || !has_words && !has_digits;
        self.is_about_search |= said.has_any(&[Searching]);
        self.announces_total =
            names_solution && said.has_any(&[Total]) && !has_number && !is_prompt;
        self.announces_total &= terms.contains(&Colon) && !terms.contains(&Term::Board);
        self.asks = !has_number && (is_prompt || ends_in_label && said.has_any(&[N, Size]));
        self.asks &= !names_solution;
        if self.shape.is_none() {
            let (words, number) = shape(terms);
            (self.shape, self.number) = (Some(words), number);
        }
        for found in quantity::read(terms, &odd_numbers) {
            // A number by itself is the echo of n, or the total.
            self.is_routine |= !has_words;
            if self.quantities.len() < MAX_QUANTITIES && !self.quantities.contains(&found) {
                self.quantities.push(found);
            }
        }
        terms.clear();
    }
}

/// Takes out the odd numbers, which would part a label from its value, and leaves timings aside.
fn take_odd_numbers(terms: &mut Vec<Term>) -> Vec<u64> {
    // "Solution time: 0.0"
    let is_timed = |at: usize| {
        let label = terms[..at].iter().rfind(|term| !matches!(term, Colon | Measure));
        label.is_some_and(|word| word.is(Time)) || quantity::is_timing(&terms[at + 1..])
    };
    let odd_number = |(at, term): (usize, &Term)| match *term {
        OddNumber(value) if !is_timed(at) => Some(value),
        _ => None,
    };
    let values = terms.iter().enumerate().filter_map(odd_number).collect();
    terms.retain(|term| !matches!(term, OddNumber(_)));
    values
}

/// "No" is short for "number" in "No. of solutions", and either marks the 3 of "Solution no. 3".
fn resolve_number_signs(terms: &mut [Term]) {
    for i in 0..terms.len() {
        let Word(meaning @ (Not | Total), letters) = terms[i] else { continue };
        let follows_record =
            i == 0 || terms[i - 1] == Colon || has(&terms[i - 1..i], &[Solution, Board]);
        let is_number = is_among(letters, "number num numero nwmero");
        terms[i] = match (meaning, &terms[i + 1..]) {
            (Total, [Number(_) | Word(Ordinal, _), ..]) if is_number && follows_record => {
                Word(Ordinal, letters)
            }
            (Not, [Word(Of, _), ..] | [Pause, Word(Of, _), ..]) => Word(Total, letters),
            // "No 3 queens solution" does deny.
            (Not, [Number(_), Word(Queens, _), ..]) => continue,
            (Not, [Number(_), ..]) if follows_record => Word(Ordinal, letters),
            (Not, [Pause | Colon, Number(_), ..] | [Pause, Colon, Number(_), ..]) => {
                Word(Ordinal, letters)
            }
            _ => continue,
        };
        if terms[i + 1] == Pause {
            terms[i + 1] = Word(Filler, b"");
        }
    }
}

/// A line's words up to its first number, and that number. A line that starts with a
/// number is known by the words that follow.
fn shape(terms: &[Term]) -> (Box<[u8]>, Option<u64>) {
    let first_number = |terms: &[Term]| terms.iter().position(|term| matches!(term, Number(_)));
    // The first title may follow a prompt, whose answer was not echoed.
    let is_prompt_end = |&i: &usize| {
        terms[i] == Colon
            && has(&terms[..i], &[Prompt, Queens, N])
            && has(&terms[i..], &[Solution, Board, Ordinal, Total, Unknown])
    };
    let start = (0..first_number(terms).unwrap_or(terms.len())).rfind(is_prompt_end);
    let terms = &terms[start.map_or(0, |i| i + 1)..];
    let at = first_number(terms);
    let words =
        &terms[..at.map_or(terms.len(), |at| if at == 0 { terms.len().min(3) } else { at })];
    let mut letters = Vec::new();
    for term in words {
        if let Word(_, word) = term {
            letters.extend(word.iter().map(u8::to_ascii_lowercase));
            letters.push(b' ');
        }
    }
    let unit = at.and_then(|at| terms.get(at + 1..at + 2)).unwrap_or_default();
    let counts_other = has(words, &[Time, Statistic, Searching, Prompt]) || has(unit, &[Time]);
    let is_heading = |&at: &usize| matches!(terms[at..], [_, Number(_), Number(_), ..]) && at == 0;
    let number =
        at.filter(|at| !counts_other && !is_heading(at)).and_then(|at| quantity::number(terms[at]));
    (letters.into(), number)
}
