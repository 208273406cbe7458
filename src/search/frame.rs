//! All that the Backtracking view draws of one step.

use serde::Serialize;

use super::Branch;
use super::listing::{Listing, walk};
use super::output::Flaw;
use super::prediction::Prediction;
use super::snapshot::{Level, Snapshot};
use super::tree::Tree;
use super::variables::{Call, Variables};
use crate::attacks::bits;
use crate::{Conflict, Kind, Position, Square, conflicts};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchFrame {
    pub step: u64,
    pub kind: Kind,
    /// The square that was tested or cleared.
    pub square: Option<Square>,
    pub queens: Vec<Square>,
    pub tested: u64,
    pub placed: u64,
    /// Boards saved so far, and how many of them a bug has made wrong.
    pub found: u64,
    pub wrong: u64,
    pub is_last: bool,
    /// The attack on the square tested. Only a bug places a queen in spite of one.
    pub attack: Option<Conflict>,
    /// The queen that this step takes back. She is no longer among the queens.
    pub lifted: Option<Square>,
    /// The row below her, unless that was the base case.
    pub ran_out: Option<usize>,
    /// For each row, a mask of the squares to draw as attacked.
    pub attacked: Vec<u32>,
    /// The squares refused so far in the row in hand, and in the one that ran out.
    pub refused: Vec<Square>,
    /// Squares whose subtrees are finished, and whether they held a solution.
    pub explored: Vec<(Square, bool)>,
    /// The squares of the matrix that this test read, in order.
    pub walked: Vec<Square>,
    pub calls: Vec<Call>,
    /// The row whose call is the base case.
    pub base_row: usize,
    pub variables: Variables,
    /// What is wrong with the board that this step saved, and the attacks among its queens.
    pub flaw: Option<Flaw>,
    pub conflicts: Vec<Conflict>,
    /// The current path and the subtrees beside it, where the whole tree is too large to draw.
    pub folded_tree: Option<Tree>,
    pub prediction: Option<Prediction>,
    /// Whether this is the first step at which a bug changes the search.
    pub is_fault: bool,
}

impl SearchFrame {
    pub(super) fn new(now: &Snapshot, listing: Listing, folds_tree: bool) -> Self {
        // The last step takes a queen back too, but its picture is of a search that is over.
        let cleared = now.cleared().filter(|_| !now.is_last);
        let ran_out = cleared.map(|square| square.row + 1).filter(|&row| row < now.base_row);
        let returned = ran_out.map(|row| (row, &now.returned));
        let tested = now.square.filter(|_| now.kind != Kind::Remove);
        let in_hand = tested.or(cleared).map(|square| (square.row, &now.levels[square.row]));
        let explored = now.levels.iter().enumerate().chain(returned).flat_map(explored_in);
        let refused = in_hand.into_iter().chain(returned).flat_map(refused_in).collect();
        let attack = tested.and_then(|square| attack_on(square, now, listing));
        let attacker = attack.map(|attack| attack.from);
        let walked = tested.filter(|_| listing.has_matrix());
        let queens: Vec<Square> = now.queens().chain(now.left_behind.iter().copied()).collect();
        Self {
            step: now.step,
            kind: now.kind,
            square: now.square,
            tested: now.tested,
            placed: now.placed,
            found: now.found,
            wrong: now.wrong,
            is_last: now.is_last,
            attack,
            lifted: cleared.filter(|square| !queens.contains(square)),
            ran_out,
            attacked: (0..now.size.get()).map(|row| attacked_in(row, now, ran_out)).collect(),
            refused,
            explored: explored
                .filter(|&(square, _)| now.kind != Kind::Solution && Some(square) != cleared)
                .collect(),
            walked: walked.map_or(Vec::new(), |square| walk(now.size.get(), square, attacker)),
            calls: Call::stack(now, listing),
            base_row: now.base_row,
            variables: Variables::new(now, listing, attack),
            flaw: now.flaw,
            conflicts: match now.flaw {
                Some(Flaw::Attack) => conflicts(&queens).collect(),
                _ => Vec::new(),
            },
            queens,
            folded_tree: folds_tree.then(|| Tree::folded(now)),
            prediction: None,
            is_fault: false,
        }
    }
}

/// The row that ran out shows why, so the queen who is being taken back still counts there. A row
/// that has its queen shows no more than the squares refused on the way to her, as she lands.
fn attacked_in(row: usize, now: &Snapshot, ran_out: Option<usize>) -> u32 {
    let lifted = now.cleared().filter(|_| ran_out == Some(row));
    let above = now.queens().take(row).chain(lifted);
    let attacked = !above.fold(Position::empty(now.size), Position::with).open(row);
    match now.square {
        _ if row >= now.board.len() => attacked & now.size.full_row(),
        Some(landed) if landed.row == row => attacked & now.levels[row].refused,
        _ => 0,
    }
}

fn refused_in((row, level): (usize, &Level)) -> impl Iterator<Item = Square> {
    bits(level.refused).map(move |col| Square::new(row, col))
}

fn explored_in((row, level): (usize, &Level)) -> impl Iterator<Item = (Square, bool)> {
    let mark = move |branch: &Branch| {
        branch.finished.map(|below| (Square::new(row, branch.col), below.solutions > 0))
    };
    level.branches.iter().filter_map(mark)
}

/// A program with a bug may pass over one attack, and refuse the square for another.
fn attack_on(square: Square, now: &Snapshot, listing: Listing) -> Option<Conflict> {
    let mut attacks = now.queens().filter_map(|queen| Conflict::between(queen, square));
    let refused_for = attacks.find(|attack| Some(attack.line) == now.refused_by);
    refused_for.or_else(|| listing.attack(now.queens(), square))
}
