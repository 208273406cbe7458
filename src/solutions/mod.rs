//! The Solutions view's engine: the solutions in order, and from a number to its board and back.

mod backtrack;
#[allow(missing_docs, reason = "it serves the page alone")]
pub mod export;
#[allow(missing_docs, reason = "it serves the page alone")]
pub mod finder;
#[allow(missing_docs, reason = "it serves the page alone")]
pub mod frame;
mod index;
mod jump;
mod lookahead;
mod window;

#[cfg(target_arch = "wasm32")]
pub(crate) use backtrack::all_boards;
pub use backtrack::{Cursor, Direction, MAX_LISTED, Solutions, solutions, solve_n_queens};
pub use index::{Among, Index, IndexBuilder, MAX_INDEXED};
pub use jump::{Jump, solution_at};
