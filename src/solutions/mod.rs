//! The Solutions view's engine: the solutions round the current one, and from a number to its
//! board and back.

#[allow(missing_docs, reason = "it serves the page alone")]
pub mod export;
#[allow(missing_docs, reason = "it serves the page alone")]
pub mod finder;
#[allow(missing_docs, reason = "it serves the page alone")]
pub mod frame;
mod index;
mod jump;
mod window;

pub use index::{Among, Index, IndexBuilder, MAX_INDEXED};
pub use jump::{Jump, solution_at};
