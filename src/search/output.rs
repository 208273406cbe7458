//! What a program with a bug prints, beside what it should.

use serde::Serialize;

use crate::bug::Program;
use crate::{Board, Bug, Error, Size};

/// The page has room for this many lines of each output.
const LINES_SHOWN: usize = 12;

/// Why a saved list of columns is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Flaw {
    TooFewQueens,
    TooManyQueens,
    Attack,
}

impl Flaw {
    pub(super) fn of(columns: &[u8], size: Size) -> Option<Self> {
        if columns.len() < size.get() {
            Some(Self::TooFewQueens)
        } else if columns.len() > size.get() {
            Some(Self::TooManyQueens)
        } else {
            let is_solution = Board::new(columns).is_ok_and(|board| board.is_solution());
            (!is_solution).then_some(Self::Attack)
        }
    }
}

/// One program's lines, compared with the other's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OutputLines {
    /// The first lines, and whether the other program lacks each.
    pub first: Vec<(Vec<u8>, bool)>,
    pub count: usize,
    /// How many lines the other program lacks.
    pub unmatched: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BugOutput {
    pub printed: OutputLines,
    pub expected: OutputLines,
    /// If the two are the same, an n at which they are not.
    pub shows_at: Option<usize>,
}

impl OutputLines {
    fn new(lines: &[Vec<u8>], others: &[Vec<u8>]) -> Self {
        let is_unmatched = |line: &Vec<u8>| !others.contains(line);
        let first = lines.iter().take(LINES_SHOWN).map(|line| (line.clone(), is_unmatched(line)));
        Self {
            first: first.collect(),
            count: lines.len(),
            unmatched: lines.iter().filter(|line| is_unmatched(line)).count(),
        }
    }
}

impl BugOutput {
    pub fn new(n: usize, bug: Bug) -> Result<Self, Error> {
        let printed = Program::new(n, Some(bug))?.output();
        let expected = Program::new(n, None)?.output();
        Ok(Self {
            printed: OutputLines::new(&printed, &expected),
            expected: OutputLines::new(&expected, &printed),
            shows_at: (printed == expected).then(|| bug.smallest_n()),
        })
    }
}
