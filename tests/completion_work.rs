//! How much work a count of completions takes, against plain bitmask backtracking.
//! Work is the fuel that a count burns, of which a plain node in JavaScript is worth about two.

mod common;

use std::cell::Cell;
use std::task::Poll;

use common::seeded;
use nqueens::page::CompletionCount;
use nqueens::{Fuel, Position, Size, Square, conflicts};
use proptest::prelude::*;
use proptest::sample::select;

/// What any count may spend on setting up: a few microseconds.
const SET_UP: u64 = 500;

/// Where the given queens stand.
#[derive(Clone, Copy, Debug)]
enum Region {
    Anywhere,
    OneColour,
    EvenRows,
    TopRows,
    MiddleRows,
    LeftColumns,
    Centre,
}

impl Region {
    const ALL: &[Self] = &[
        Self::Anywhere,
        Self::OneColour,
        Self::EvenRows,
        Self::TopRows,
        Self::MiddleRows,
        Self::LeftColumns,
        Self::Centre,
    ];

    fn has(self, Square { row, col }: Square, n: usize, queens: usize) -> bool {
        let is_central = |line: usize| (2 * line + 1).abs_diff(n) <= queens + 1;
        match self {
            Self::Anywhere => true,
            Self::OneColour => (row + col) % 2 == 0,
            Self::EvenRows => row % 2 == 0,
            Self::TopRows => row < queens,
            Self::MiddleRows => is_central(row),
            Self::LeftColumns => col < queens,
            Self::Centre => is_central(row) && is_central(col),
        }
    }
}

/// So many queens that attack no other: in the region for as long as it has room for them.
fn given_queens(n: usize, queens: usize, region: Region, rng: &mut impl Rng) -> Vec<Square> {
    let mut squares: Vec<_> = (0..n * n).map(|i| Square::new(i / n, i % n)).collect();
    squares.sort_by_cached_key(|&square| (!region.has(square, n, queens), rng.next_u32()));
    let mut given = Vec::new();
    for square in squares {
        given.push(square);
        if given.len() > queens || conflicts(&given).next().is_some() {
            given.pop();
        }
    }
    given
}

/// Sizes, each with queens that leave about so many rows empty.
fn positions(
    sizes: impl Strategy<Value = usize>,
    empty_rows: impl Strategy<Value = usize>,
) -> impl Strategy<Value = (usize, Vec<Square>)> {
    (sizes, empty_rows, select(Region::ALL)).prop_perturb(|(n, empty_rows, region), mut rng| {
        (n, given_queens(n, n.saturating_sub(empty_rows).max(1), region, &mut rng))
    })
}

/// Backtracking from the top, over the empty rows only, with the given queens' attacks masked out.
#[derive(Default)]
struct Plain {
    completions: u64,
    nodes: u64,
}

impl Plain {
    fn count(n: usize, given: &[Square]) -> Self {
        let is_open = |row: usize, col: usize| {
            let is_in_line = |queen: &Square| {
                queen.col == col || queen.col.abs_diff(col) == queen.row.abs_diff(row)
            };
            !given.iter().any(is_in_line)
        };
        let open = |row| (0..n).map(|col| u64::from(is_open(row, col)) << col).sum();
        let empty_rows = (0..n).filter(|&row| given.iter().all(|queen| queen.row != row));
        let rows: Vec<(usize, u64)> = empty_rows.map(|row| (row, open(row))).collect();
        let mut plain = Self::default();
        plain.fill(&rows, 0, 0, 0);
        plain
    }

    /// The diagonals have bit `col + 32 - row`, and the anti-diagonals `col + row`.
    fn fill(&mut self, rows: &[(usize, u64)], columns: u64, diagonals: u64, antis: u64) {
        let Some((&(row, open), below)) = rows.split_first() else {
            self.completions += 1;
            return;
        };
        let mut free = open & !(columns | diagonals >> (32 - row) | antis >> row);
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            self.nodes += 1;
            self.fill(
                below,
                columns | queen,
                diagonals | queen << (32 - row),
                antis | queen << row,
            );
        }
    }
}

fn queens<const N: usize>(squares: [(usize, usize); N]) -> [Square; N] {
    squares.map(|(row, col)| Square::new(row, col))
}

fn start(n: usize, given: &[Square]) -> CompletionCount {
    CompletionCount::new(Position::new(Size::new(n).unwrap(), given).unwrap())
}

/// The number of completions, and the work of counting them.
fn count(n: usize, given: &[Square]) -> (u64, u64) {
    let mut fuel = Fuel::new(u64::MAX);
    let Poll::Ready(completions) = start(n, given).poll(&mut fuel) else { panic!("it has fuel") };
    (completions.unwrap(), u64::MAX - fuel.left())
}

#[test]
fn no_position_takes_more_work_than_plain_backtracking() {
    proptest!(seeded(1000), |((n, given) in positions(8..=32usize, 0..=14usize))| {
        let (plain, (completions, work)) = (Plain::count(n, &given), count(n, &given));
        prop_assert_eq!(completions, plain.completions);
        prop_assert!(work <= SET_UP + plain.nodes * 3 / 2, "{} against {}", work, plain.nodes);
    });
}

#[test]
fn fifteen_empty_rows_take_a_third_as_much_work_as_plain_backtracking_has_nodes() {
    let (all_work, all_nodes) = (Cell::new(0), Cell::new(0));
    proptest!(seeded(30), |((n, given) in positions(16..=24usize, Just(15)))| {
        let (plain, (completions, work)) = (Plain::count(n, &given), count(n, &given));
        prop_assert_eq!(completions, plain.completions);
        all_work.set(all_work.get() + work);
        all_nodes.set(all_nodes.get() + plain.nodes);
    });
    assert!(3 * all_work.get() < all_nodes.get(), "{all_work:?} against {all_nodes:?}");
}

#[test]
fn queens_on_one_colour_take_under_twice_the_work_of_queens_on_both() {
    let on_one = queens([(16, 14), (4, 8), (5, 21), (0, 6), (11, 5)]);
    let on_both = queens([(16, 14), (4, 8), (5, 21), (0, 7), (11, 6)]);
    let [(_, on_one), (_, on_both)] = [on_one, on_both].map(|given| count(22, &given));
    assert!(on_one < 2 * on_both, "{on_one} against {on_both}");
}

#[test]
fn queens_that_take_the_long_diagonals_of_the_empty_corner_need_no_search() {
    let corner = queens([
        (0, 3),
        (1, 9),
        (2, 11),
        (3, 2),
        (4, 5),
        (5, 1),
        (6, 8),
        (7, 12),
        (8, 0),
        (10, 10),
        (12, 6),
        (13, 4),
    ]);
    let (completions, work) = count(29, &corner);
    assert_eq!(completions, Plain::count(29, &corner).completions);
    assert!(work <= SET_UP, "{work}");
}

#[test]
fn a_count_that_stops_at_every_chance_comes_to_the_same() {
    proptest!(seeded(60), |((n, given) in positions(14..=26usize, 13..=14usize))| {
        let mut counting = start(n, &given);
        let completions = loop {
            if let Poll::Ready(completions) = counting.poll(&mut Fuel::new(1)) {
                break completions;
            }
        };
        prop_assert_eq!(completions, Ok(Plain::count(n, &given).completions));
    });
}
