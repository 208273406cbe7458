//! Counts the completions of a few empty rows by forward checking, a whole level at a time.
//!
//! A node is the open squares of every row, and it is dropped as soon as a row or column has none.
//! Backtracking spends most of its time on branches that the processor guesses wrongly. Here
//! each child is written down whether or not it lives, and kept by moving on past it.

use wide::bytemuck::{cast, cast_mut, cast_ref};
use wide::{i16x8, u16x8};

use crate::attacks::bits;
use crate::{Fuel, Position, Size};

/// A count cannot stop halfway, and keeps to one order of rows. With so few rows it is short.
const FEW_ROWS: u32 = 10;
/// So is one of up to this many, if they are tight. Branching instead would take twice as
/// long for six queens near the centre of n = 22.
const MAX_ROWS: u32 = 13;
/// The most [`Position::choices`] of such tight rows. Six queens on the left of n = 19 leave
/// more, and without branching can take as many nodes as plain backtracking.
const MAX_CHOICES: f64 = 2e10;
/// Enough nodes for n = 10, whose count would spend a tenth of its time on growing its lists.
const FIRST_ROOM: usize = 2048;
/// The most rows, and columns, that a node has room for.
const SIDE: usize = 16;
/// Numbering a position's squares takes as long as this many plain nodes.
const SET_UP_COST: u64 = 200;

/// For each empty row, a bit for each empty column. A row that is filled keeps its queen's square.
#[derive(Clone, Copy, Default)]
struct Squares([u16x8; 2]);

impl Squares {
    #[inline(always)]
    fn row(&self, row: usize) -> u16 {
        cast_ref::<_, [u16; SIDE]>(&self.0)[row % SIDE]
    }

    #[inline(always)]
    fn row_mut(&mut self, row: usize) -> &mut u16 {
        &mut cast_mut::<_, [u16; SIDE]>(&mut self.0)[row % SIDE]
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    #[inline(always)]
    fn has_some_in_every_row(self) -> bool {
        cast::<_, i16x8>(self.0[0].min(self.0[1]).simd_eq(u16x8::ZERO)).to_bitmask() == 0
    }

    /// The columns that have a square in any row.
    #[inline(always)]
    fn columns(self) -> u16 {
        let [a, b]: [u64; 2] = cast(self.0[0] | self.0[1]);
        let four_rows = a | b;
        let two_rows = (four_rows | four_rows >> 32) as u32;
        (two_rows | two_rows >> 16) as u16
    }
}

/// The nodes with queens in the first so many rows, and room for more.
#[derive(Default)]
struct Level {
    nodes: Vec<Squares>,
    len: usize,
}

/// Room to count in, kept from one position to the next.
#[derive(Default)]
pub(super) struct ForwardCheck {
    levels: [Level; 2],
}

impl ForwardCheck {
    /// Whether this position is small enough to count.
    pub fn suits(position: &Position) -> bool {
        let rows = position.empty_rows();
        let are_tight = || rows.count_ones() <= MAX_ROWS && position.choices(rows) <= MAX_CHOICES;
        rows.count_ones() <= FEW_ROWS || are_tight()
    }

    /// The position must suit, and must not be blocked.
    pub fn count(&mut self, position: &Position, fuel: &mut Fuel) -> u64 {
        fuel.burn(SET_UP_COST);
        let mut grid = Grid::default();
        let root = grid.number(position);
        let [mut level, mut next] = self.levels.each_mut();
        level.make_room(1);
        (level.nodes[0], level.len) = (root, 1);
        // The last row has one column left, so a node that lives until then is a completion.
        for row in 0..grid.empty.saturating_sub(1) {
            level.fill_row(row, &grid.attacks_from(row, root), next, fuel);
            std::mem::swap(&mut level, &mut next);
            if level.len == 0 {
                break;
            }
        }
        level.len as u64
    }
}

impl Level {
    #[inline(always)]
    fn make_room(&mut self, len: usize) {
        if self.nodes.len() < len {
            self.nodes.reserve(FIRST_ROOM.saturating_sub(self.nodes.len()));
            self.nodes.resize(len, Squares::default());
        }
    }

    /// Replaces `next` with every child that lives, and uses this level up.
    fn fill_row(
        &mut self,
        row: usize,
        attacks: &[Squares; SIDE],
        next: &mut Self,
        fuel: &mut Fuel,
    ) {
        next.len = 0;
        while self.len > 0 {
            fuel.burn(self.len as u64);
            next.make_room(next.len + self.len);
            let (parents, room) = (&mut self.nodes[..self.len], &mut next.nodes[next.len..]);
            let [parents_left, children] = try_one_square(parents, row, attacks, room);
            (self.len, next.len) = (parents_left, next.len + children);
        }
    }
}

/// Takes each parent's first square in `row`, and writes the children that live in `room`.
/// Moves the parents that have another square to the front. Says how many there are of each.
#[inline(never)]
fn try_one_square(
    parents: &mut [Squares],
    row: usize,
    attacks: &[Squares; SIDE],
    room: &mut [Squares],
) -> [usize; 2] {
    let (mut parents_left, mut children) = (0, 0);
    for i in 0..parents.len() {
        let (parent, columns) = (parents[i], u32::from(parents[i].row(row)));
        let child = parent.without(attacks[columns.trailing_zeros() as usize % SIDE]);
        room[children] = child;
        children += usize::from(child.has_some_in_every_row() & (child.columns() == u16::MAX));

        let others = columns & columns.wrapping_sub(1);
        parents[parents_left] = parent;
        *parents[parents_left].row_mut(row) = others as u16;
        parents_left += usize::from(others != 0);
    }
    [parents_left, children]
}

/// A position's empty rows, in the order of filling, and its empty columns, each numbered from 0.
struct Grid {
    empty: usize,
    rows: [usize; SIDE],
    columns: [usize; SIDE],
    /// The open squares by `col - row + Size::MAX`.
    diagonals: [Squares; 2 * Size::MAX],
    /// The open squares by `col + row`.
    anti_diagonals: [Squares; 2 * Size::MAX],
}

impl Default for Grid {
    fn default() -> Self {
        let none = [Squares::default(); _];
        Self { empty: 0, rows: [0; _], columns: [0; _], diagonals: none, anti_diagonals: none }
    }
}

impl Grid {
    /// Returns the open squares. The rows past the last are open in the columns past the last,
    /// where nothing attacks them.
    fn number(&mut self, position: &Position) -> Squares {
        (self.empty, self.rows) =
            (position.empty_rows().count_ones() as usize, order_rows(position));
        let columns = position.open_columns();
        self.columns.iter_mut().zip(bits(columns)).for_each(|(numbered, col)| *numbered = col);

        let mut open = Squares([u16x8::splat(u16::MAX << self.empty); 2]);
        for (i, &row) in self.rows[..self.empty].iter().enumerate() {
            let mut in_row = 0;
            for (j, &col) in self.columns[..self.empty].iter().enumerate() {
                let bit = ((position.open(row) >> col & 1) << j) as u16;
                in_row |= bit;
                *self.diagonals[col + Size::MAX - row].row_mut(i) = bit;
                *self.anti_diagonals[col + row].row_mut(i) = bit;
            }
            *open.row_mut(i) = in_row;
        }
        open
    }

    /// For each open square of the `i`th row, the other squares that a queen there attacks.
    fn attacks_from(&self, i: usize, open: Squares) -> [Squares; SIDE] {
        let mut own_row = Squares::default();
        *own_row.row_mut(i) = u16::MAX;
        let mut attacks = [Squares::default(); SIDE];
        for j in bits(open.row(i).into()) {
            let (row, col) = (self.rows[i], self.columns[j]);
            let diagonal = self.diagonals[col + Size::MAX - row].0;
            let anti_diagonal = self.anti_diagonals[col + row].0;
            for half in 0..2 {
                let lines = u16x8::splat(1 << j) | diagonal[half] | anti_diagonal[half];
                // In her own row the three lines meet on her square, and all the others close.
                attacks[j].0[half] = lines ^ own_row.0[half];
            }
        }
        attacks
    }
}

/// The empty rows. Each is the one that is likely to have the fewest squares left by those before.
fn order_rows(position: &Position) -> [usize; SIDE] {
    let mut rows_left = position.empty_rows();
    let mut squares = [0.0; Size::MAX];
    bits(rows_left).for_each(|row| squares[row] = f64::from(position.open(row).count_ones()));
    let mut order = [0; SIDE];
    for next in &mut order[..rows_left.count_ones() as usize] {
        let tighter = |a: usize, b: usize| if squares[b] < squares[a] { b } else { a };
        *next = bits(rows_left).reduce(tighter).expect("a row is left");
        rows_left ^= 1 << *next;
        bits(rows_left).for_each(|row| squares[row] *= position.safe_share(*next, row));
    }
    order
}
