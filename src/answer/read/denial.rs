//! Tells whether a line says that there is no solution.

use super::term::Term::{self, Pause};
use super::term::has;
use super::vocabulary::Meaning::*;

/// How many words after "not" it may bear on: "could not find any valid solution".
const REACH: usize = 6;

/// How firmly it says so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Denial {
    #[default]
    None,
    /// "False", "No more solutions": an answer if there is no other, and harmless beside boards.
    Partial,
    /// "No solution exists"
    Outright,
}

pub fn read(terms: &[Term]) -> Denial {
    let is_negative = has(terms, &[Not, Impossible, Nothing, Failure]);
    let is_on_topic = || {
        has(terms, &[Solution, Solutions, Board, Boards, Queens, Size, N, Found, Impossible])
            || !has(terms, &[Unknown])
    };
    if !is_negative || !is_on_topic() {
        return Denial::None;
    }
    let is_narrowed = has(terms, &[Qualifier, Searching]) || terms.contains(&Term::Comparison);
    // Words before a board are its label.
    let after_boards = terms.rsplit(|&term| term == Term::Board).next().unwrap_or_default();
    let is_outright = !is_narrowed && after_boards.split(|&term| term == Pause).any(denies);
    if is_outright { Denial::Outright } else { Denial::Partial }
}

fn denies(clause: &[Term]) -> bool {
    let names_solution = has(clause, &[Solution, Solutions, Board, Boards]);
    let Some(not) = clause.iter().position(|term| term.is(Not)) else {
        return has(clause, &[Impossible]) || names_solution && has(clause, &[Nothing]);
    };
    let denied = &clause[not + 1..clause.len().min(not + 1 + REACH)];
    has(denied, &[Solution, Solutions, Board, Boards])
        // "Not possible", but not "No conflicts found".
        || has(denied, &[Found]) && (names_solution || !has(denied, &[Statistic, Unknown]))
        // "The queens cannot be placed"
        || has(clause, &[Queens]) && has(denied, &[Statistic, Queens])
        // Russian and Japanese end on the denial.
        || names_solution && denied.is_empty()
        || has(clause, &[Impossible])
}
