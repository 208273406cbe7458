//! The values that each of the page's four programs holds once the marked line has run.
//! After a placement that is just before the recursive call, in the caller.

use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;
use crate::{Attacks, Conflict, Kind, Line, Square};

/// The conditions of the safety test, in the order in which it makes them.
const TESTS: [(Line, &str); 3] =
    [(Line::Column, "cols"), (Line::Diagonal, "diags"), (Line::AntiDiagonal, "antis")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Listing {
    Scan,
    Sets,
    Arrays,
    Bitmasks,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variables {
    pub listing: Listing,
    /// Each number that is in scope, with its name.
    pub numbers: Vec<(&'static str, i32)>,
    pub queens: Vec<u8>,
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
    pub entries: Vec<TableEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TableEntry {
    /// A set's member, a flag's index, or a bit.
    pub label: i32,
    /// The `col`, `row - col` or `row + col` of its line.
    pub value: i32,
    pub is_set: bool,
    /// Whether it is the reason for a refusal.
    pub failed: bool,
}

/// `col`, `row - col` and `row + col`.
fn lines_through(square: Square) -> [i32; 3] {
    let (row, col) = (square.row as i32, square.col as i32);
    [col, row - col, row + col]
}

impl Listing {
    /// The attack on the square tested that this program comes to first.
    pub(super) fn attack(self, now: &Snapshot) -> Option<Conflict> {
        let square = now.square.filter(|_| now.kind != Kind::Remove)?;
        let mut attacks = now.queens().filter_map(|queen| Conflict::between(queen, square));
        match self {
            Self::Scan => attacks.next(),
            _ => attacks
                .min_by_key(|attack| (Some(attack.line) != buggy_test(now), attack.line as u8)),
        }
    }
}

/// The condition by which a program with a bug refused the square.
fn buggy_test(now: &Snapshot) -> Option<Line> {
    let square = now.square.filter(|_| now.kind == Kind::Reject)?;
    let refused = now.buggy.as_ref()?.refused(square.row);
    Some(TESTS[refused.iter().position(|mask| mask >> square.col & 1 == 1)?].0)
}

impl Variables {
    pub(super) fn new(now: &Snapshot, listing: Listing) -> Self {
        let n = now.size.get() as i32;
        let attack = listing.attack(now).filter(|_| now.kind == Kind::Reject);
        let failed = buggy_test(now).or(attack.map(|attack| attack.line));
        let row = now.square.map_or(now.board.len(), |square| square.row);
        let tested = now.square.map(|square| match &now.buggy {
            Some(program) => program.lines(square),
            None => lines_through(square),
        });

        let mut numbers = vec![("row", row as i32)];
        if let Some([col, diag, anti]) = tested {
            match (listing, attack) {
                (Listing::Sets, _) => {
                    numbers.extend([("col", col), ("diag", diag), ("anti", anti)])
                }
                (Listing::Arrays, _) => {
                    numbers.extend([("col", col), ("diag", diag + n - 1), ("anti", anti)]);
                }
                (Listing::Scan, Some(Conflict { from, .. })) => {
                    numbers.extend([("col", col), ("r", from.row as i32), ("c", from.col as i32)]);
                }
                // Its loop never comes to an attacked square.
                (Listing::Bitmasks, Some(_)) => {}
                (_, None) => numbers.push(("col", col)),
            }
        }

        let mut tables = match listing {
            Listing::Scan => Vec::new(),
            Listing::Sets => sets(now),
            Listing::Arrays => arrays(now),
            Listing::Bitmasks => words(now, row),
        };
        for (table, value) in tables.iter_mut().zip(tested.into_iter().flatten()) {
            for entry in &mut table.entries {
                entry.failed = failed == Some(table.line) && entry.value == value;
            }
        }
        let queens = now.buggy.as_ref().map_or(&now.board[..], |program| program.queens()).to_vec();
        Self { listing, numbers, queens, tables, failed }
    }
}

/// Each test's table, from its index in [`TESTS`].
fn tables(entries: &dyn Fn(usize) -> Vec<TableEntry>) -> Vec<Table> {
    let table = |(i, (line, name))| Table { name, line, entries: entries(i) };
    TESTS.into_iter().enumerate().map(table).collect()
}

fn entry(label: i32, value: i32, is_set: bool) -> TableEntry {
    TableEntry { label, value, is_set, failed: false }
}

fn sets(now: &Snapshot) -> Vec<Table> {
    tables(&|i| {
        let members = match &now.buggy {
            Some(program) => program.sets()[i].clone(),
            None => now.queens().map(|queen| lines_through(queen)[i]).collect(),
        };
        members.into_iter().map(|value| entry(value, value, true)).collect()
    })
}

fn arrays(now: &Snapshot) -> Vec<Table> {
    let n = now.size.get() as i32;
    tables(&|i| {
        let (length, offset) = [(n, 0), (2 * n - 1, n - 1), (2 * n - 1, 0)][i];
        let is_taken = |value| now.queens().any(|queen| lines_through(queen)[i] == value);
        (0..length).map(|index| entry(index, index - offset, is_taken(index - offset))).collect()
    })
}

/// The words of the call that is filling `row`, lowest bit first.
fn words(now: &Snapshot, row: usize) -> Vec<Table> {
    let attacks = Attacks::below(&now.board[..row]);
    let bits_of = |word: u32, i: usize| {
        let value = |col| lines_through(Square::new(row, col))[i];
        let bit = |col| entry((word >> col & 1) as i32, value(col), word >> col & 1 == 1);
        (0..now.size.get()).map(bit).collect()
    };
    let words = [attacks.columns, attacks.diagonals, attacks.anti_diagonals];
    let mut tables = tables(&|i| bits_of(words[i], i));
    if let Some(square) = now.square {
        let tried = if now.kind == Kind::Reject { 0 } else { u32::MAX >> (31 - square.col) };
        let free = attacks.free(now.size.full_row()) & !tried;
        tables.push(Table { name: "free", line: Line::Column, entries: bits_of(free, 0) });
    }
    tables
}
