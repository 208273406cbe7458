//! One step with the path that led to it, from the right search or from one with a bug.

use super::output::Flaw;
use super::{Branch, Seek};
use crate::bug::Program;
use crate::{Attacks, Kind, Line, Size, Square};

pub(super) struct Snapshot {
    pub size: Size,
    pub step: u64,
    pub kind: Kind,
    pub square: Option<Square>,
    /// The columns of the queens on the current path.
    pub board: Vec<u8>,
    pub tested: u64,
    pub placed: u64,
    pub found: u64,
    pub is_last: bool,
    /// One for each row that the search has reached.
    pub levels: Vec<Level>,
    /// At a removal, the loop of the call that has just returned.
    pub returned: Level,
    /// The variables of a program with a bug. A right program's follow from `board`.
    pub buggy: Option<Program>,
    /// The row at which the program takes the board for full.
    pub base_row: usize,
    /// The condition by which a program with a bug refused the square.
    pub refused_by: Option<Line>,
    /// What is wrong with the board that this step saved.
    pub flaw: Option<Flaw>,
    /// How many of the boards saved so far are no solution.
    pub wrong: u64,
    /// Queens that a bug failed to take back.
    pub left_behind: Vec<Square>,
}

/// One row's loop over the columns.
#[derive(Clone, Default)]
pub(super) struct Level {
    pub branches: Vec<Branch>,
    /// A mask of the squares refused so far.
    pub refused: u32,
}

impl Snapshot {
    /// The square that this step took a queen from.
    pub fn cleared(&self) -> Option<Square> {
        self.square.filter(|_| self.kind == Kind::Remove)
    }

    /// The square of this step, unless the step went on to a call for the next row.
    pub fn running_square(&self) -> Option<Square> {
        self.square.filter(|square| square.row == self.board.len())
    }

    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.board.iter().enumerate().map(|(row, &col)| Square::new(row, col.into()))
    }
}

impl From<&Seek> for Snapshot {
    fn from(seek: &Seek) -> Self {
        let moment = seek.moment();
        let board = moment.board();
        let level = |(row, branches)| {
            let in_hand = moment.square().filter(|square| square.row == row);
            let last_tested = board.get(row).map(|&col| col.into()).or(in_hand.map(|s| s.col));
            let tested = last_tested.map_or(0, |col: usize| u32::MAX >> (31 - col));
            Level { branches, refused: tested & !Attacks::below(&board[..row]).free(tested) }
        };
        let branches = seek.closed_branches();
        let free = branches.iter().fold(0, |free, branch| free | 1 << branch.col);
        let returned = Level { branches, refused: moment.size().full_row() & !free };
        Self {
            size: moment.size(),
            step: moment.step(),
            kind: moment.kind(),
            square: moment.square(),
            board: board.to_vec(),
            tested: moment.tested(),
            placed: moment.placed(),
            found: moment.found(),
            is_last: seek.is_at_end(),
            levels: seek.branches().into_iter().enumerate().map(level).collect(),
            returned,
            buggy: None,
            base_row: moment.size().get(),
            refused_by: None,
            flaw: None,
            wrong: 0,
            left_behind: Vec::new(),
        }
    }
}
