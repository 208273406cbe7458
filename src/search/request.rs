//! What the Backtracking view asks for.

use serde::Deserialize;

use super::listing::Listing;
use crate::{Board, Square};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SearchRequest {
    /// The step on show.
    pub from: u64,
    pub to: SearchMove,
    pub listing: Listing,
}

/// A `bool` says whether to go forward.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SearchMove {
    Step(u64),
    Last,
    /// To the placement that makes the queens stand in these columns.
    Node(Vec<u8>),
    /// To the step that records this solution.
    Board(Board),
    Solution(bool),
    Backtrack(bool),
    /// Past the current subtree, or back to its start.
    Subtree(bool),
    /// To a placement or a solution.
    Placement(bool),
    /// To the next placement, with a verdict on the square that was guessed.
    Guess(Square),
    /// By this many steps. Coarse steps pass over refusals.
    By {
        steps: i32,
        coarse: bool,
        pause: bool,
    },
    /// To the first step at which a bug changes the search.
    Fault,
}
