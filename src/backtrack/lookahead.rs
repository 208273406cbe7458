//! Decides whether the last rows of a large board can be filled at all.
//!
//! The first solutions crowd their top queens into one corner, and those queens'
//! diagonals leave some columns very few squares. Backtracking by rows learns
//! that only at the bottom. This search fills the tightest column first, and
//! at n = 32 it refutes the same dead ends in a hundredth of the nodes.
//! Trying the tightest row as well saves next to nothing more.

use std::task::Poll;

use wide::bytemuck::cast;
use wide::u32x4;

use crate::{Direction, Fuel};

/// How many of the board's last rows are looked at.
pub(super) const ROWS: usize = 20;
/// A node here updates every row, and takes as long as this many plain nodes.
const NODE_COST: u64 = 5;

/// A search for any one way to fill the rows, which can stop and carry on.
#[derive(Clone, Debug)]
pub(super) struct Lookahead {
    /// One level for each queen placed so far, and one for the next.
    path: Vec<Level>,
    direction: Direction,
}

#[derive(Clone, Copy, Debug)]
struct Level {
    rows: Rows,
    /// The column being filled.
    col: usize,
    /// The rows in which it has yet to be tried.
    untried: u32,
    /// The columns to fill after it.
    later_columns: u32,
}

impl Lookahead {
    /// Of equally tight columns, the first in `direction` is filled first. It is
    /// the nearer to the centre, since the tight ones lie on the far side.
    pub fn new(direction: Direction) -> Self {
        Self { path: Vec::new(), direction }
    }

    /// Begins on rows with these open squares, and one or more columns to fill.
    pub fn start(&mut self, open: [u32; ROWS], empty_columns: u32) {
        self.path.clear();
        self.push(Rows(cast(open)), empty_columns);
    }

    /// Whether the rows can be filled, if the fuel lasts long enough to tell.
    pub fn poll(&mut self, fuel: &mut Fuel) -> Poll<bool> {
        while let Some(level) = self.path.last_mut() {
            if level.untried == 0 {
                self.path.pop();
                continue;
            }
            if level.later_columns == 0 {
                return Poll::Ready(true);
            }
            if fuel.is_spent() {
                return Poll::Pending;
            }
            fuel.burn(NODE_COST);
            let row = level.untried.trailing_zeros() as usize;
            level.untried &= level.untried - 1;
            let (rows, empty_columns) = (level.rows.with(row, level.col), level.later_columns);
            if rows.are_all_open() {
                self.push(rows, empty_columns);
            }
        }
        Poll::Ready(false)
    }

    #[inline(always)]
    fn push(&mut self, rows: Rows, empty_columns: u32) {
        let column = self.direction.first_bit(rows.tightest(empty_columns));
        let col = column.trailing_zeros() as usize;
        let later_columns = empty_columns ^ column;
        self.path.push(Level { rows, col, untried: rows.open_in(col), later_columns });
    }
}

/// Each row's open squares, four rows to a vector. A filled row keeps its queen's square.
#[derive(Clone, Copy, Debug)]
struct Rows([u32x4; ROWS / 4]);

/// A diagonal's square in each row: it comes onto the board after [`ROWS`] rows, and leaves it.
const DIAGONAL: [u32; 32 + 2 * ROWS] = diagonal(false);
const ANTI_DIAGONAL: [u32; 32 + 2 * ROWS] = diagonal(true);

const fn diagonal(is_anti: bool) -> [u32; 32 + 2 * ROWS] {
    let mut squares = [0; 32 + 2 * ROWS];
    let mut i = 0;
    while i < 32 {
        squares[ROWS + i] = 1 << if is_anti { 31 - i } else { i };
        i += 1;
    }
    squares
}

impl Rows {
    /// The rows from `start` on of a longer list.
    #[inline(always)]
    fn window(squares: &[u32], start: usize) -> Self {
        Self(cast::<[u32; ROWS], _>(*squares[start..].first_chunk().expect("the list is padded")))
    }

    /// These rows with one more queen.
    #[inline(always)]
    fn with(&self, row: usize, col: usize) -> Self {
        let diagonal = Self::window(&DIAGONAL, ROWS + col - row).0;
        let anti_diagonal = Self::window(&ANTI_DIAGONAL, ROWS + 31 - col - row).0;
        let numbers: [u32x4; ROWS / 4] = cast(std::array::from_fn::<_, ROWS, _>(|i| i as u32));
        Self(std::array::from_fn(|i| {
            let lines = u32x4::splat(1 << col) | diagonal[i] | anti_diagonal[i];
            // In her own row the three lines meet on her square, and all the others close.
            let attacked = lines ^ numbers[i].simd_eq(u32x4::splat(row as u32));
            self.0[i] & !attacked
        }))
    }

    /// Whether every row has a square left.
    #[inline(always)]
    fn are_all_open(&self) -> bool {
        self.0.into_iter().fold(u32x4::MAX, u32x4::min).simd_eq(u32x4::ZERO).none()
    }

    /// The rows in which `col` is open, as bits.
    #[inline(always)]
    fn open_in(&self, col: usize) -> u32 {
        let in_four = |i: usize| (self.0[i] << (31 - col as u32)).to_bitmask() << (4 * i);
        (0..ROWS / 4).map(in_four).sum()
    }

    /// Those of `columns` that have the fewest open squares.
    ///
    /// All 32 columns are counted at once, in binary: word `k` of a count holds
    /// bit `k` of each column's number.
    #[inline(always)]
    fn tightest(&self, columns: u32) -> u32 {
        let [a, b, c, d, e] = self.0;
        let (ones, first_twos) = full_add(a, b, c);
        let (ones, second_twos) = full_add(ones, d, e);
        let (twos, fours) = full_add(first_twos, second_twos, u32x4::ZERO);
        let by_lane = [ones, twos, fours, u32x4::ZERO, u32x4::ZERO];

        let swap_halves = |v: u32x4| cast::<_, u32x4>([2, 3, 0, 1].map(|i| v.as_array()[i]));
        let swap_neighbours = |v: u32x4| cast::<_, u32x4>([1, 0, 3, 2].map(|i| v.as_array()[i]));
        let by_pair = add(by_lane, by_lane.map(swap_halves));
        let count = add(by_pair, by_pair.map(swap_neighbours));

        // From the highest bit down, keep the columns that have it clear, if any do.
        count.iter().rev().fold(columns, |columns, bit| match columns & !bit.as_array()[0] {
            0 => columns,
            fewer => fewer,
        })
    }
}

/// The sum and the carry in each place.
#[inline(always)]
fn full_add(a: u32x4, b: u32x4, c: u32x4) -> (u32x4, u32x4) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

#[inline(always)]
fn add(a: [u32x4; 5], b: [u32x4; 5]) -> [u32x4; 5] {
    let mut carry = u32x4::ZERO;
    std::array::from_fn(|k| {
        let sum;
        (sum, carry) = full_add(a[k], b[k], carry);
        sum
    })
}
