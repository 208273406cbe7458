//! Reads a program's output as boards, and says whether they are the answer.
//!
//! ```text
//! bytes -decode-> text -read-> Paste -judge-> Judgement -wording-> Report, or the page's Review
//!                                     + causes, hints
//! ```
//!
//! The steps of reading are at the top of `read/mod.rs`. They keep two
//! promises: nothing is guessed without saying so, and no board is passed over.
//! A board of the wrong shape is an [`AnswerError`] that names its line; a
//! board with the wrong queens is read, and reported as [`Invalid`].

mod boards;
mod causes;
mod decode;
mod error;
mod hints;
mod judge;
mod numbers;
mod paste;
mod read;
mod report;
#[doc(hidden)]
pub(crate) mod review;
mod seen;
mod wording;

pub use boards::Boards;
pub use decode::decode;
pub use error::{AnswerError, Cause, MAX_BYTES};
pub use report::{Invalid, Repeat, Report};

use crate::Size;

/// Reads the boards in `text` and judges them. `n` is needed only where the
/// text does not show it; if it is given, the text must agree.
///
/// ```
/// let report = nqueens::check_answer("[2, 4, 1, 3]\n[3, 1, 4, 2]", None)?;
/// assert!(report.complete);
/// assert_eq!(report.reading, "2 boards, n=4, columns counted from 1");
///
/// let cut_short = nqueens::check_answer("2 4 1 3\n3 1", None).unwrap_err();
/// assert_eq!(cut_short.line(), Some(2));
/// # Ok::<(), nqueens::AnswerError>(())
/// ```
pub fn check_answer(text: &str, n: Option<usize>) -> Result<Report, AnswerError> {
    let given = n.map(Size::new).transpose()?;
    report::report(read::read(text, given.map(Size::get), None)?)
}
