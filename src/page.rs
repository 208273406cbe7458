//! What the page is built on, gathered for the bindings and the tests. This is the one route to
//! it from outside the crate, and it may change in any release.

pub use crate::answer::review::*;
pub use crate::completion::frame::*;
pub use crate::completion::{CompletionCount, CompletionFinder, queen_to_take_back};
pub use crate::count::{Estimate, run_batch, shares};
pub use crate::fuel::Progress;
pub use crate::search::explorer::*;
pub use crate::search::frame::*;
pub use crate::search::growth;
pub use crate::search::listing::*;
pub use crate::search::output::*;
pub use crate::search::prediction::*;
pub use crate::search::recording::MAX_RECORDED;
pub use crate::search::request::*;
pub use crate::search::tree::*;
pub use crate::search::variables::*;
pub use crate::search::{Branch, Goal, LevelCount, Seek, Sizes, Subtree, estimate_levels};
pub use crate::solutions::export;
pub use crate::solutions::finder::*;
pub use crate::solutions::frame::*;
pub use crate::solutions::{IndexBuilder, Jump};

/// Others' figures.
pub mod published {
    pub use crate::published::*;
}

/// The limits that JavaScript has to know before it asks. The build writes them into the page.
pub const LIMITS: [(&str, usize); 9] = [
    ("MAX_N", crate::Size::MAX),
    ("MAX_LISTED", crate::MAX_LISTED),
    ("MAX_INDEXED", crate::MAX_INDEXED),
    ("MAX_COUNTED", crate::MAX_COUNTED),
    ("MAX_ANSWER_BYTES", crate::MAX_BYTES),
    ("MAX_TIMELINE", MAX_TIMELINE),
    ("MAX_FINISHED", MAX_FINISHED),
    ("MAX_RECORDED", MAX_RECORDED),
    ("MAX_THROUGH", MAX_THROUGH),
];
