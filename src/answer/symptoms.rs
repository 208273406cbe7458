//! What the boards of a wrong answer have in common.
//!
//! A wrong guess sends a student looking in the wrong place, so a symptom is a fact about every
//! board, and needs enough boards to rule out a slip of the hand.

use super::boards::FirstIndices;
use super::paste::{Fault, Paste, RawBoard};
use crate::{Board, Conflict, Line, Square, Symmetry, conflicts};

/// Fewer different solutions than this can fit a symptom by chance.
const ENOUGH: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Symptom {
    AllEmpty,
    AllTheSame,
    /// The boards are drawn, and each has the same queens in all its rows.
    EqualRows,
    /// A column is beyond the last.
    OffBoard,
    /// Every solution is there, several times over.
    AllRepeated,
    Attacks(Attacks),
    /// Every invalid board lacks a queen, and has none in these rows and columns, as bits.
    Unfinished {
        rows: u32,
        columns: u32,
    },
    Overfull,
    Fundamental,
    MirrorHalf,
}

/// What holds for every attack in the invalid boards.
#[derive(Clone, Debug, PartialEq)]
pub struct Attacks {
    /// The kinds of line that they run along.
    pub lines: Vec<Line>,
    /// One edge of the board or two, such that every attack has a queen on one.
    pub edges: Vec<Edge>,
    pub are_all_distant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Row(usize),
    Column(usize),
}

impl Edge {
    fn has(self, square: Square) -> bool {
        self == Self::Row(square.row) || self == Self::Column(square.col)
    }
}

/// A symptom of a bug that none of the known programs has, so it stands beside their causes.
pub fn equal_rows(paste: &Paste) -> Option<Symptom> {
    let are_equal = (0..paste.len()).all(|index| paste.board(index).has_equal_rows(paste.n()));
    (are_equal && !paste.is_listed && paste.has_queens()).then_some(Symptom::EqualRows)
}

/// For an answer that no known bug reproduces.
pub fn find(paste: &Paste, given: &FirstIndices, total: Option<u64>) -> Option<Symptom> {
    let (mut solutions, mut invalid) = (Vec::new(), Vec::new());
    for (index, columns) in paste.boards.iter().enumerate() {
        match Board::new(columns).ok().filter(Board::is_solution) {
            Some(board) if given[columns] == index as u32 => solutions.push(board),
            Some(_) => {}
            None => invalid.push(index),
        }
    }
    let repeats = paste.len() - solutions.len();
    let invalid_boards = invalid.iter().map(|&index| paste.board(index));
    let is_off_board = |board: RawBoard| matches!(board.fault, Some(Fault::OffBoard { .. }));
    if invalid.is_empty() && total == Some(solutions.len() as u64) {
        (repeats > 0 && repeats.is_multiple_of(solutions.len())).then_some(Symptom::AllRepeated)
    } else if let Some(only) = paste.only_board().filter(|_| paste.len() > 1) {
        Some(if only.is_empty() { Symptom::AllEmpty } else { Symptom::AllTheSame })
    } else if invalid_boards.clone().any(is_off_board) {
        Some(Symptom::OffBoard)
    } else if invalid.len() > 1 {
        common_fault(invalid_boards, paste.n())
    } else if repeats == 0 && solutions.len() > 1 {
        missing_images(&solutions, total?, &|board| given.contains_key(board.columns()))
    } else {
        None
    }
}

fn common_fault(boards: impl Iterator<Item = RawBoard> + Clone, n: usize) -> Option<Symptom> {
    let queens =
        |board: &RawBoard| board.rows.iter().map(|row| row.count_ones() as usize).sum::<usize>();
    let counts = boards.clone().map(|board| queens(&board));
    if boards.clone().any(|board| board.fault.is_some()) {
        None
    } else if counts.clone().all(|count| count == n) {
        let attacks = boards.flat_map(|board| Vec::from_iter(conflicts(&board.queens())));
        Some(Symptom::Attacks(common_to(attacks, n)))
    } else if counts.clone().all(|count| count < n) {
        let all = u32::MAX >> (32 - n);
        let (mut rows, mut columns) = (all, all);
        for queen in boards.flat_map(|board| board.queens()) {
            rows &= !(1 << queen.row);
            columns &= !(1 << queen.col);
        }
        Some(Symptom::Unfinished { rows, columns })
    } else {
        counts.min().is_some_and(|fewest| fewest > n).then_some(Symptom::Overfull)
    }
}

fn common_to(attacks: impl Iterator<Item = Conflict>, n: usize) -> Attacks {
    let edges = [Edge::Column(0), Edge::Row(0), Edge::Column(n - 1), Edge::Row(n - 1)];
    let mut lines = Vec::new();
    let mut are_all_distant = true;
    // Each attack touches a set of the four edges. This has a bit for each such set that occurs.
    let mut touched_sets = 0u16;
    for Conflict { from, to, line } in attacks {
        if !lines.contains(&line) {
            lines.push(line);
        }
        are_all_distant &= from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)) > 1;
        let touched = (0..4).filter(|&i| edges[i].has(from) || edges[i].has(to));
        touched_sets |= 1 << touched.map(|i| 1 << i).sum::<u16>();
    }
    let meets_all =
        |chosen: &u16| (0..16).all(|set| touched_sets >> set & 1 == 0 || set & chosen != 0);
    // One edge, or else the two at a corner. On a small board most squares are on those.
    let choices: &[u16] =
        if n > 4 { &[1, 2, 4, 8, 0b0011, 0b0110, 0b1100, 0b1001] } else { &[1, 2, 4, 8] };
    let chosen = choices.iter().copied().find(meets_all).unwrap_or(0);
    let edges = (0..4).filter(|i| chosen >> i & 1 == 1).map(|i| edges[i]).collect();
    Attacks { lines, edges, are_all_distant }
}

/// For an answer of different solutions, with some missing.
fn missing_images(
    given: &[Board],
    total: u64,
    is_given: &dyn Fn(&Board) -> bool,
) -> Option<Symptom> {
    let n = given.first()?.size().get();
    let (mut with_mirrors, mut with_all_images, mut related) = (0, 0, false);
    let mut top_columns = 0u32;
    for board in given {
        let class = board.class();
        with_all_images += class.len() as u64;
        related |= class.iter().any(|image| image != board && is_given(image));
        // A board with its top queen in the middle column may come with its mirror image.
        with_mirrors += if is_given(&Symmetry::Mirror.apply(board)) { 1 } else { 2 };
        top_columns |= 1 << board.columns()[0];
    }
    let middle = n / 2;
    let is_one_side =
        top_columns >> n.div_ceil(2) == 0 || top_columns.trailing_zeros() >= middle as u32;
    let is_all_left_of_middle = || {
        let is_left = |board: &Board| usize::from(board.columns()[0]) < middle;
        top_columns >> middle == 0
            && crate::solutions(n).is_ok_and(|all| all.take_while(is_left).all(|b| is_given(&b)))
    };
    if !related && with_all_images == total {
        Some(Symptom::Fundamental)
    } else {
        let is_half = is_one_side && with_mirrors == total || is_all_left_of_middle();
        (given.len() >= ENOUGH && is_half).then_some(Symptom::MirrorHalf)
    }
}
