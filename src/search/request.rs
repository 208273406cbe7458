//! What the Backtracking view asks for.

use serde::Deserialize;

use super::listing::Listing;
use crate::{Board, Bug, Kind, Line, Square};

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
    /// To the same step, or to the last if this run is shorter.
    Here,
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
    /// To the next step that runs a line of the listing. If there is none, it stays.
    Next(Target),
    /// To the first step at which a bug changes the search.
    Fault,
}

/// The steps that run some line. A solution has a move of its own.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Target {
    /// A placement or a refusal.
    Test,
    /// A test that gets as far as this condition.
    TestReaching(Line),
    Place,
    Reject,
    /// A refusal by one of these conditions.
    RejectBy(Vec<Line>),
    Remove,
    /// The removal that follows a call whose loop ran out.
    LoopEnd,
}

/// What a step did, as far as a [`Target`] can tell.
pub(super) struct StepFacts {
    pub kind: Kind,
    pub refused_by: Option<Line>,
    /// Whether the call below this row is the base case.
    pub is_last_row: bool,
}

impl Target {
    pub(super) fn is_met_by(&self, step: &StepFacts) -> bool {
        match self {
            Self::Test => matches!(step.kind, Kind::Place | Kind::Reject),
            Self::TestReaching(line) => {
                let gets_there = |refusal: Line| refusal as u8 >= *line as u8;
                step.kind == Kind::Place || step.refused_by.is_some_and(gets_there)
            }
            Self::Place => step.kind == Kind::Place,
            Self::Reject => step.kind == Kind::Reject,
            Self::RejectBy(lines) => step.refused_by.is_some_and(|line| lines.contains(&line)),
            Self::Remove => step.kind == Kind::Remove,
            Self::LoopEnd => step.kind == Kind::Remove && !step.is_last_row,
        }
    }
}

/// Which steps a program takes. Programs that differ only in how they test a square share a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Whole,
    ToFirstSolution,
    Buggy(Bug),
}

impl Run {
    pub fn of(listing: Listing, bug: Option<Bug>) -> Self {
        match bug {
            Some(bug) => Self::Buggy(bug),
            None if listing.stops_at_first => Self::ToFirstSolution,
            None => Self::Whole,
        }
    }
}
