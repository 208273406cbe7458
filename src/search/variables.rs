//! The values that a program holds after a step: each open call's own, and those that all share.

use serde::Serialize;

use super::listing::{Keeps, Listing, TESTS};
use super::snapshot::Snapshot;
use crate::board::row_text;
use crate::{Attacks, Conflict, Kind, Line, Square};

/// One open call of `solve`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Call {
    pub row: usize,
    /// Where its loop stands, once that has begun.
    pub col: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variables {
    /// The program's list of columns, or else its matrix.
    pub queens: Option<Vec<u8>>,
    pub matrix: Option<Vec<String>>,
    pub tables: Vec<Table>,
    /// The condition that refused the square.
    pub failed: Option<Line>,
}

/// A set, an array of flags or a word of bits.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Table {
    pub name: &'static str,
    /// The kind of line that its entries stand for.
    pub line: Line,
    /// A set's members, each flag's index, or the bits.
    pub labels: Vec<i32>,
    /// For each entry, the `col`, `row - col` or `row + col` of its line.
    pub values: Vec<i32>,
    /// The indices of the flags or bits that are set.
    pub set: Vec<usize>,
    /// The index of the entry for this step's square, if it has one.
    pub current: Option<usize>,
}

const TABLE_NAMES: [&str; 3] = ["cols", "diags", "antis"];

/// `col`, `row - col` and `row + col`.
fn lines_through(square: Square) -> [i32; 3] {
    let (row, col) = (square.row as i32, square.col as i32);
    [col, row - col, row + col]
}

/// The same, as the program that is running works them out.
fn program_lines(now: &Snapshot, square: Square) -> [i32; 3] {
    now.buggy.as_ref().map_or_else(|| lines_through(square), |program| program.lines(square))
}

impl Call {
    /// The open calls, from the first: one for each queen, and the one that is running.
    pub(super) fn stack(now: &Snapshot, listing: Listing) -> Vec<Self> {
        let depth = now.board.len();
        let running_col = match now.running_square() {
            // Its loop never comes to an attacked square, so it stands at its last queen.
            Some(_) if listing.keeps == Keeps::Bitmasks => {
                let branches = now.levels[depth].branches.iter();
                branches.rev().find(|branch| branch.finished.is_some()).map(|branch| branch.col)
            }
            square => square.map(|square| square.col),
        };
        let waiting = now.queens().map(|queen| Some(queen.col));
        waiting.chain([running_col]).enumerate().map(|(row, col)| Self { row, col }).collect()
    }
}

impl Variables {
    pub(super) fn new(now: &Snapshot, listing: Listing, attack: Option<Conflict>) -> Self {
        let mut tables = match listing.keeps {
            Keeps::Matrix | Keeps::List => Vec::new(),
            Keeps::Sets => sets(now),
            Keeps::Arrays => arrays(now),
            Keeps::Bitmasks => words(now),
        };
        // Each call has words of its own, and a call that has just begun has no square yet.
        let square =
            if listing.keeps == Keeps::Bitmasks { now.running_square() } else { now.square };
        let lines = square.into_iter().flat_map(|square| program_lines(now, square));
        for (table, line) in tables.iter_mut().zip(lines) {
            table.current = table.values.iter().position(|&value| value == line);
        }
        let queens = now.buggy.as_ref().map_or(&now.board[..], |program| program.queens());
        let refusal = attack.filter(|_| now.kind == Kind::Reject);
        Self {
            queens: (!listing.has_matrix()).then(|| queens.to_vec()),
            matrix: listing.has_matrix().then(|| matrix(now)),
            tables,
            failed: now.refused_by.or(refusal.map(|attack| attack.line)),
        }
    }
}

impl Table {
    /// The table for the condition at index `test` of [`TESTS`].
    fn new(test: usize, labels: Vec<i32>, values: Vec<i32>, set: Vec<usize>) -> Self {
        Self { name: TABLE_NAMES[test], line: TESTS[test], labels, values, set, current: None }
    }
}

fn matrix(now: &Snapshot) -> Vec<String> {
    let n = now.size.get();
    let text = |row| match now.board.get::<usize>(row) {
        Some(&col) => row_text(now.size, col.into()),
        None => ".".repeat(n),
    };
    (0..n).map(text).collect()
}

fn sets(now: &Snapshot) -> Vec<Table> {
    let table = |test: usize| {
        let members = match &now.buggy {
            Some(program) => program.sets()[test].clone(),
            None => now.queens().map(|queen| lines_through(queen)[test]).collect(),
        };
        Table::new(test, members.clone(), members, Vec::new())
    };
    (0..TESTS.len()).map(table).collect()
}

fn arrays(now: &Snapshot) -> Vec<Table> {
    let n = now.size.get() as i32;
    let table = |test: usize| {
        let (length, offset) = [(n, 0), (2 * n - 1, n - 1), (2 * n - 1, 0)][test];
        let values = (0..length).map(|index| index - offset).collect();
        let taken = now.queens().map(|queen| (lines_through(queen)[test] + offset) as usize);
        Table::new(test, (0..length).collect(), values, taken.collect())
    };
    (0..TESTS.len()).map(table).collect()
}

/// The words of the running call, lowest bit first.
fn words(now: &Snapshot) -> Vec<Table> {
    let row = now.board.len();
    let attacks = Attacks::below(&now.board);
    let table = |test: usize, word: u32| {
        let columns = 0..now.size.get();
        let bits = columns.clone().map(|col| (word >> col & 1) as i32);
        let values = columns.clone().map(|col| lines_through(Square::new(row, col))[test]);
        let set = columns.filter(|col| word >> col & 1 == 1);
        Table::new(test, bits.collect(), values.collect(), set.collect())
    };
    let mut tables = vec![
        table(0, attacks.columns),
        table(1, attacks.diagonals),
        table(2, attacks.anti_diagonals),
    ];
    if row < now.base_row {
        // The loop has taken every free square up to this one out of the word.
        let passed = now.running_square().map_or(0, |square| u32::MAX >> (31 - square.col));
        let free = attacks.free(now.size.full_row()) & !passed;
        tables.push(Table { name: "free", ..table(0, free) });
    }
    tables
}
