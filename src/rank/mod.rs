//! From a solution's number to its board and back, through subtree counts.

mod index;
mod jump;

pub use index::{Among, Index, IndexBuilder, MAX_INDEXED};
pub use jump::{Jump, solution_at};
