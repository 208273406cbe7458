//! All that the Backtracking view draws of one step.

use serde::Serialize;

use super::listing::{Listing, Variables};
use super::prediction::Prediction;
use super::snapshot::Snapshot;
use super::tree::Tree;
use crate::attacks::bits;
use crate::{Conflict, Kind, Position, Square};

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
    pub found: u64,
    pub is_last: bool,
    /// The attack on the square tested. Only a bug places a queen in spite of one.
    pub attack: Option<Conflict>,
    /// For each row, a mask of the attacked squares; none in a row that has its queen.
    pub attacked: Vec<u32>,
    /// The squares refused so far in the row in hand.
    pub refused: Vec<Square>,
    /// Squares whose subtrees are finished, and whether they held a solution.
    pub explored: Vec<(Square, bool)>,
    pub variables: Variables,
    /// The current path and the subtrees beside it, where the whole tree is too large to draw.
    pub folded_tree: Option<Tree>,
    pub prediction: Option<Prediction>,
    /// Whether this is the first step at which a bug changes the search.
    pub is_fault: bool,
}

impl SearchFrame {
    pub(super) fn new(now: &Snapshot, listing: Listing, folds_tree: bool) -> Self {
        let position = now.queens().fold(Position::empty(now.size), Position::with);
        let attacked = |row| !position.open(row) & now.size.full_row();
        let refused = |Square { row, .. }| {
            bits(now.levels[row].refused).map(move |col| Square::new(row, col))
        };
        let explored = now.levels.iter().enumerate().flat_map(|(row, level)| {
            let mark = move |(col, below): (usize, crate::search::Subtree)| {
                (Square::new(row, col), below.solutions > 0)
            };
            level
                .branches
                .iter()
                .filter_map(|branch| Some((branch.col, branch.finished?)))
                .map(mark)
        });
        let variables = Variables::new(now, listing);
        Self {
            step: now.step,
            kind: now.kind,
            square: now.square,
            queens: now.queens().chain(now.left_behind.iter().copied()).collect(),
            tested: now.tested,
            placed: now.placed,
            found: now.found,
            is_last: now.is_last,
            attack: listing.attack(now),
            attacked: (0..now.size.get())
                .map(|row| if row < now.board.len() { 0 } else { attacked(row) })
                .collect(),
            refused: now.square.into_iter().flat_map(refused).collect(),
            explored: explored.filter(|_| now.kind != Kind::Solution).collect(),
            variables,
            folded_tree: folds_tree.then(|| Tree::folded(now)),
            prediction: None,
            is_fault: false,
        }
    }
}
