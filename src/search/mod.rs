//! The textbook search, one step at a time, forwards and backwards.
//!
//! Row by row, columns from left to right, each square tested is one step: a
//! placement or a refusal. A full board adds one step for the solution, and
//! taking a queen back is one step. Nothing is recorded: a [`Moment`] works
//! out its neighbours from its queens, and a [`Seek`] skips subtrees by size.

#![allow(missing_docs, reason = "all but `Moment` and `search_step` serve the page alone")]

pub mod explorer;
pub mod frame;
pub mod growth;
mod levels;
pub mod listing;
#[warn(missing_docs)]
mod moment;
pub mod output;
pub mod prediction;
pub mod recording;
pub mod request;
mod seek;
mod sizes;
mod snapshot;
pub mod tree;
pub mod variables;

pub use levels::{LevelCount, estimate_levels};
pub use moment::{Kind, Moment};
#[cfg(target_arch = "wasm32")]
pub(crate) use seek::published_last_step;
pub use seek::{Branch, Goal, Seek, search_step};
pub use sizes::{Sizes, Subtree};
