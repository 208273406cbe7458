//! Reads a program's output as boards, and says whether they are the answer.
//!
//! ```text
//! text -read-> Paste -judge-> Judgement -wording, diagnosis-> Report, or the page's Review
//!                             + causes, symptoms
//! ```
//!
//! The steps of reading are at the top of `read/mod.rs`. They keep one promise: a pass accounts
//! for every line. A line that was not read and could change the verdict is an [`AnswerError`]
//! that names it; a board with the wrong queens is read, and reported as [`Invalid`].

mod boards;
mod causes;
mod diagnosis;
mod error;
mod judge;
#[allow(missing_docs, reason = "what is public of it serves the page alone")]
mod naming;
mod numbers;
#[allow(missing_docs, reason = "what is public of it serves the page alone")]
mod paste;
mod read;
mod report;
#[allow(missing_docs, reason = "it serves the page alone")]
pub(crate) mod review;
mod symptoms;
mod wording;

pub use boards::Boards;
pub use error::{AnswerError, ErrorKind, MAX_BYTES};
pub use judge::Outcome;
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
    let context = read::Context { given: given.map(Size::get), ..Default::default() };
    read::read(text, context).and_then(report::report).map_err(|error| error.with_encoding_of(text))
}
