//! Splits a count into cases, until the diagonals that cross the cut fit a word.

use super::cut::{BOTTOM, ByQuadrant, Cut, Diagonals, LEFT, RIGHT, TOP, each, squares, through};
use crate::attacks::bits;
use crate::{Position, Square};

/// Some of a position's completions.
#[derive(Clone, Copy)]
pub(super) struct Case {
    pub position: Position,
    /// The empty rows above the cut, as bits.
    pub top_rows: u32,
    /// The diagonals on which each quadrant must have a queen.
    pub required: ByQuadrant<Diagonals>,
}

impl Case {
    /// All of its completions.
    pub fn new(position: Position, top_rows: u32) -> Self {
        Self { position, top_rows, required: ByQuadrant::default() }
    }

    pub fn cut(&self) -> Cut {
        Cut::new(&self.position, self.top_rows)
    }

    /// Two cases that share out this one's completions, and have fewer crossing diagonals.
    pub fn split(&self, cut: &Cut) -> [Self; 2] {
        self.by_outer_column(cut).unwrap_or_else(|| self.by_diagonal(cut))
    }

    /// Says which half has one of the two outer columns of a side. That cuts off
    /// a short diagonal or two, and no half is listed twice for it.
    fn by_outer_column(&self, cut: &Cut) -> Option<[Self; 2]> {
        let columns: Vec<usize> = bits(self.position.open_columns()).collect();
        let outer = [0, columns.len() - 1, 1, columns.len() - 2].map(|i| columns[i]);
        let is_in = |rows, col: usize| squares(&self.position, rows, 1 << col).next().is_some();
        let col = outer.into_iter().find(|&col| cut.rows.iter().all(|&rows| is_in(rows, col)))?;
        Some(cut.rows.map(|rows| self.without(rows, &|square| square.col == col)))
    }

    /// Says whether a quadrant takes a diagonal that no other quadrant of its half reaches.
    /// The other half is then listed for both answers, so this picks a long diagonal,
    /// which the join would have split on anyway.
    fn by_diagonal(&self, cut: &Cut) -> [Self; 2] {
        let quadrants = [(TOP, LEFT), (BOTTOM, LEFT), (TOP, RIGHT), (BOTTOM, RIGHT)];
        let choices = quadrants.into_iter().flat_map(|(half, side)| {
            let alone = cut.crossing() & cut.reached[half][side] & !cut.seam(half);
            each(alone).map(move |diagonal| (half, side, diagonal))
        });
        let length = |&(half, side, diagonal): &(usize, usize, Diagonals)| {
            let in_quadrant = squares(&self.position, cut.rows[half], cut.columns[side]);
            in_quadrant.filter(|&square| through(square) & diagonal != 0).count()
        };
        let (half, side, diagonal) =
            choices.max_by_key(length).expect("a diagonal changes sides in one half at most");

        let is_on_it = |square| through(square) & diagonal != 0;
        let mut taken = self.without(cut.rows[1 - half], &is_on_it);
        taken.required[half][side] |= diagonal;
        [taken, self.without(cut.rows[half], &is_on_it)]
    }

    /// This case with some of the squares in these rows ruled out.
    fn without(&self, rows: u32, is_out: &dyn Fn(Square) -> bool) -> Self {
        let mut case = *self;
        let out = squares(&self.position, rows, u32::MAX).filter(|&square| is_out(square));
        out.for_each(|square| case.position.close(square));
        case
    }
}
