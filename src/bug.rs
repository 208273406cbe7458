//! The program with three sets, run as it is or with one of the common mistakes.
//! Backtracking shows these runs, and the checker compares their output with a paste.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::{Error, Size, Square};

/// One change to the program with three sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Bug {
    /// Does not test the column.
    NoColumn,
    /// Does not test `row - col`.
    NoDiagonal,
    /// Does not test `row + col`.
    NoAntiDiagonal,
    /// Tests neither diagonal.
    NoDiagonals,
    /// Tests diagonals against the previous row alone.
    NeighboursOnly,
    /// Uses `abs(row - col)`.
    AbsDiagonal,
    /// Keeps both directions of diagonal in one set.
    SharedSet,
    /// Never takes lines out of its sets.
    NoUndo,
    /// Frees the lines, but leaves the queen on its board, or in its list.
    QueenLeft,
    /// Saves the board itself, not a copy.
    NotCopied,
    /// Stops at the first solution.
    FirstOnly,
    /// Stops at row n − 1.
    EarlyBaseCase,
    /// Starts its loop at column 1.
    FromOne,
}

impl Bug {
    /// Every bug.
    pub const ALL: [Self; 13] = [
        Self::NoColumn,
        Self::NoDiagonal,
        Self::NoAntiDiagonal,
        Self::NoDiagonals,
        Self::NeighboursOnly,
        Self::AbsDiagonal,
        Self::SharedSet,
        Self::NoUndo,
        Self::QueenLeft,
        Self::NotCopied,
        Self::FirstOnly,
        Self::EarlyBaseCase,
        Self::FromOne,
    ];

    /// The smallest n, from 2, at which the program's output is wrong.
    pub fn smallest_n(self) -> usize {
        let is_wrong = |&n: &usize| {
            let right = Program::new(n, None).map(Program::output);
            Program::new(n, Some(self)).map(Program::output) != right
        };
        (2..Program::MAX_SIZE).find(is_wrong).unwrap_or(Program::MAX_SIZE)
    }
}

/// What the program has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Refused the squares of `row` in the mask `columns`, from the left.
    Refuse { row: usize, columns: u32 },
    /// Placed a queen.
    Place(Square),
    /// Saved its list of queens.
    Solution,
    /// Undid a placement, as far as it does.
    Remove(Square),
}

/// A set of numbers from −16 to 47: bit `value + ZERO` stands for `value`.
type NumberSet = u64;
const ZERO: i32 = 16;

/// The program's variables.
#[derive(Clone, Debug)]
pub struct Program {
    size: Size,
    bug: Option<Bug>,
    /// `cols`, `diags` and `antis`.
    sets: [NumberSet; 3],
    queens: Vec<u8>,
}

impl Program {
    /// The largest n whose diagonals fit the sets.
    pub const MAX_SIZE: usize = 16;

    /// The program before it starts.
    pub fn new(n: usize, bug: Option<Bug>) -> Result<Self, Error> {
        let size = Size::at_most(n, Self::MAX_SIZE)?;
        Ok(Self { size, bug, sets: [0; 3], queens: Vec::new() })
    }

    /// Its list of columns. With [`Bug::QueenLeft`] the list only grows.
    pub fn queens(&self) -> &[u8] {
        &self.queens
    }

    /// Runs until the program ends or `watch` breaks.
    pub fn run(&mut self, mut watch: impl FnMut(&Self, Event) -> ControlFlow<()>) {
        let _ = self.solve(0, &mut watch);
    }

    /// The lists that it prints at its end.
    pub fn output(mut self) -> Vec<Vec<u8>> {
        let mut found = Vec::new();
        self.run(|program, event| {
            if event == Event::Solution {
                found.push(program.queens.clone());
            }
            ControlFlow::Continue(())
        });
        if self.has(Bug::NotCopied) {
            found.fill(self.queens);
        }
        found
    }

    /// What `cols`, `diags` and `antis` hold, in ascending order.
    pub(crate) fn sets(&self) -> [Vec<i32>; 3] {
        self.sets
            .map(|set| (0..64).filter(|bit| set >> bit & 1 == 1).map(|bit| bit - ZERO).collect())
    }

    /// The values of `col`, `diag` and `anti` for a square.
    pub(crate) fn lines(&self, square: Square) -> [i32; 3] {
        let (row, col) = (square.row as i32, square.col as i32);
        [col, if self.has(Bug::AbsDiagonal) { (row - col).abs() } else { row - col }, row + col]
    }

    /// For each of the three conditions of the safety test, the squares of `row` that it refuses.
    pub(crate) fn refused(&self, row: usize) -> [u32; 3] {
        let [cols, diags, antis] = self.sets;
        let column = (cols >> ZERO) as u32;
        // `row - col` falls as `col` rises, so its set is read backwards.
        let diagonal = (diags.reverse_bits() >> (63 - ZERO - row as i32)) as u32;
        let anti = (antis >> (ZERO + row as i32)) as u32;
        match self.bug {
            Some(Bug::NoColumn) => [0, diagonal, anti],
            Some(Bug::NoDiagonal) => [column, 0, anti],
            Some(Bug::NoAntiDiagonal) => [column, diagonal, 0],
            Some(Bug::NoDiagonals) => [column, 0, 0],
            Some(Bug::NeighboursOnly) => {
                let above = self.queens.last().map_or(0, |&col| 1 << col);
                [column, above << 1, above >> 1]
            }
            Some(Bug::AbsDiagonal) => [column, diagonal | ((diags >> ZERO) as u32) << row, anti],
            _ => [column, diagonal, anti],
        }
    }

    /// Changes the variables as the lines do that cause `event`.
    pub(crate) fn apply(&mut self, event: Event) {
        match event {
            Event::Place(square) => {
                self.queens.push(square.col as u8);
                let bits = self.bits_of(square);
                self.sets = std::array::from_fn(|i| self.sets[i] | bits[i]);
            }
            Event::Remove(square) => {
                if !self.has(Bug::QueenLeft) {
                    self.queens.pop();
                }
                if !self.has(Bug::NoUndo) {
                    let bits = self.bits_of(square);
                    self.sets = std::array::from_fn(|i| self.sets[i] & !bits[i]);
                }
            }
            Event::Refuse { .. } | Event::Solution => {}
        }
    }

    /// The row whose call saves the board.
    pub(crate) fn base_row(&self) -> usize {
        self.size.get() - usize::from(self.has(Bug::EarlyBaseCase))
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn bits_of(&self, square: Square) -> [NumberSet; 3] {
        let [col, diag, anti] = self.lines(square).map(|value| 1 << (value + ZERO));
        if self.has(Bug::SharedSet) { [col, diag | anti, diag | anti] } else { [col, diag, anti] }
    }

    fn solve(
        &mut self,
        row: usize,
        watch: &mut impl FnMut(&Self, Event) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if row == self.base_row() {
            watch(self, Event::Solution)?;
            let stops = self.has(Bug::FirstOnly);
            return if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        }
        let mut untested = self.size.full_row() & !u32::from(self.has(Bug::FromOne));
        while untested != 0 {
            // Asked again after every call, since a bug can leave the sets changed.
            let [column, diagonal, anti] = self.refused(row);
            let free = untested & !(column | diagonal | anti);
            let queen = free & free.wrapping_neg();
            let columns = untested & queen.wrapping_sub(1);
            untested &= !(columns | queen);
            if columns != 0 {
                watch(self, Event::Refuse { row, columns })?;
            }
            if queen != 0 {
                let square = Square::new(row, queen.trailing_zeros() as usize);
                self.apply(Event::Place(square));
                watch(self, Event::Place(square))?;
                self.solve(row + 1, watch)?;
                self.apply(Event::Remove(square));
                watch(self, Event::Remove(square))?;
            }
        }
        ControlFlow::Continue(())
    }
}
