//! What the Solutions view asks for, and all that it draws.
//!
//! Solutions are numbered from 1. A number is a `u128`, which reaches JavaScript as a `bigint`:
//! the total for n = 27 is past 2⁵³.

use serde::{Deserialize, Serialize};

use crate::{Board, Symmetry};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SolutionsRequest {
    /// The solution on show.
    pub board: Option<Board>,
    /// Its number, if the page knows it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "bigint | undefined"))]
    pub number: Option<u64>,
    /// Whether steps and random choices are among the distinct solutions.
    pub distinct: bool,
    pub to: SolutionsMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SolutionsMove {
    /// To the request's board.
    Here,
    /// The same, once background work has added something to the frame.
    More,
    First,
    Last,
    /// By this many solutions.
    By(i32),
    Number(#[cfg_attr(target_arch = "wasm32", tsify(type = "bigint"))] u64),
    DistinctNumber(u32),
    /// From a seed between 0 and 1.
    Random(f64),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SolutionsFrame {
    /// `None` if this n has no solution.
    pub current: Option<CurrentSolution>,
    pub gallery: GalleryPage,
    /// The totals, once they have been counted.
    pub counted: Option<Totals>,
    pub published_total: Option<u128>,
    pub is_first: bool,
    pub is_last: bool,
    /// Whether [`SolutionsMove::More`] has nothing to add.
    pub settled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Totals {
    pub all: u64,
    pub distinct: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CurrentSolution {
    pub board: Board,
    /// The board as rows of `Q` and `.`.
    pub rows: Vec<String>,
    pub number: Option<u128>,
    /// The number of its class among the distinct solutions.
    pub class_number: Option<u64>,
    pub class_size: usize,
    /// The eight images of the class's smallest member: the same from every member.
    pub images: Vec<Image>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Image {
    pub symmetry: Symmetry,
    pub board: Board,
    pub number: Option<u128>,
    /// Whether an earlier image is the same board.
    pub is_repeat: bool,
}

/// The page of the gallery that holds the current solution.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GalleryPage {
    /// `None` for one that has not been found yet.
    pub boards: Vec<Option<Board>>,
    /// The number of the first, among all or among the distinct.
    pub first_number: Option<u128>,
    /// How many boards a full page holds.
    pub capacity: usize,
    pub has_earlier: bool,
    pub has_later: bool,
    /// If the page holds every distinct solution: how many classes have 8, 4, 2 and 1 members.
    pub classes: Vec<(usize, usize)>,
}
