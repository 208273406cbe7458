//! A short look for any one completion of a position, most constrained line first.
//!
//! Filling the row or column with the fewest open squares finds dead ends far
//! sooner than filling rows from the top, but meets solutions in no useful order.

use crate::attacks::bits;
use crate::{Board, Fuel, Position, Square};

/// A probe's node updates every row, so it costs about this many plain nodes.
const NODE_COST: u64 = 16;

/// What a probe found out.
pub(crate) enum Probe {
    Found(Board),
    Impossible,
    /// The fuel ran out first.
    Unknown,
}

/// Looks for a completion. Each `seed` tries the squares in a different order.
pub(crate) fn probe(position: &Position, seed: u32, fuel: &mut Fuel) -> Probe {
    fuel.burn(NODE_COST);
    if position.is_blocked() {
        return Probe::Impossible;
    }
    let Some(row) = position.tightest_row() else {
        let column_of = |row| position.open(row).trailing_zeros() as usize;
        return Probe::Found(Board::from_fn(position.size(), column_of));
    };
    // The choices are that row's columns, or the rows of a tighter column with one or two squares.
    let (choices, col) = match position.tightest_column() {
        (col, rows) if rows.count_ones() < position.open(row).count_ones().min(3) => {
            (rows, Some(col))
        }
        _ => (position.open(row), None),
    };
    let seed = seed.wrapping_mul(0x9E37_79B1).wrapping_add(0x7F4A_7C15);
    let from_start = u32::MAX << ((seed >> 16) % position.size().get() as u32);
    for choice in bits(choices & from_start).chain(bits(choices & !from_start)) {
        if fuel.is_spent() {
            return Probe::Unknown;
        }
        let square = col.map_or(Square::new(row, choice), |col| Square::new(choice, col));
        match probe(&position.with(square), seed, fuel) {
            Probe::Impossible => {}
            outcome => return outcome,
        }
    }
    Probe::Impossible
}
