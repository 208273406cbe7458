//! Why a text could not be read as boards.

use std::fmt;

use super::numbers::count;
use crate::{Error, Size};

/// The longest answer that is read: 20 MB.
pub const MAX_BYTES: usize = 20 * 1024 * 1024;

/// A text that is unreadable or ambiguous. It displays as the line, the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerError {
    cause: Cause,
    line: Option<usize>,
    /// A further sentence, where the text gives evidence for it.
    advice: Option<&'static str>,
}

/// What is wrong with the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The `n` argument is out of range; the text was not looked at.
    Argument(Error),
    /// There are more than [`MAX_BYTES`].
    TooLong,
    /// The file is not text.
    Binary,
    /// Brackets are nested deeper than any list of boards.
    TooDeep,
    /// A bracket round boards is never closed.
    Unclosed,
    /// `...` stands where something was left out.
    Abridged,
    /// Nothing looks like a board.
    NoBoards,
    /// The text does not show n, and none was given.
    SizeNeeded,
    /// Every board is an empty list, so the text does not show n.
    EmptyBoards,
    /// An empty list stands among the boards.
    EmptyAmongBoards,
    /// A board is wider than [`Size::MAX`].
    TooWide,
    /// The boards are not of the size given.
    WrongSize {
        /// The size given.
        given: usize,
        /// The size of the boards.
        found: usize,
    },
    /// A whole board of another size.
    MixedSizes {
        /// The size of most boards.
        n: usize,
        /// The size of this one.
        found: usize,
    },
    /// Some boards are written one way, and some another.
    MixedNotations,
    /// A row with too few or too many squares.
    RowLength {
        /// The width of the other rows.
        n: usize,
        /// The width of this one.
        found: usize,
    },
    /// A board with too few or too many rows.
    RowCount {
        /// The width of its rows.
        n: usize,
        /// How many there are.
        found: usize,
    },
    /// A list with too few or too many numbers.
    ListLength {
        /// The length of the other lists.
        n: usize,
        /// The length of this one.
        found: usize,
    },
    /// A line starts as the boards do, and stops short.
    Unfinished,
    /// A character that is no part of a board stands inside one.
    Stray,
    /// A row or column number lies beyond the board.
    OffBoard {
        /// The size of the board.
        n: usize,
    },
    /// As many boards count from 0 as from 1.
    MixedCounting,
    /// `…` or blanks hide which square the queen is on.
    UnclearColumn,
    /// Boards are drawn next to each other, and their rows do not line up.
    SideBySide,
    /// The text is a program, not its output.
    SourceCode,
    /// The text has no boards, and reports a crash.
    Crashed,
    /// The text is a judge's expected answer, with no output beside it.
    OnlyExpected,
    /// The text is a failed comparison, and does not say which side is the output.
    FailedTest,
    /// An empty answer stands beside the boards, and either may be the expected one.
    TwoAnswers,
    /// Java printed where an array is, and not what it holds.
    ArrayAddress,
    /// The text has several sizes or totals.
    SeveralSizes,
    /// There are more boards than in any real answer.
    TooManyBoards,
}

impl Cause {
    pub(super) fn at(self, line: u32) -> AnswerError {
        AnswerError { cause: self, line: Some(line as usize), advice: None }
    }
}

impl AnswerError {
    /// Only a board that is short, and at the very end of the text, may have been cut off.
    pub(super) fn cut_off_if(self, is_cut: bool) -> Self {
        let advice = "The text ends there: check that it was copied whole.";
        Self { advice: is_cut.then_some(advice), ..self }
    }

    /// Boards of two sizes are in one list.
    pub(super) fn left_over(self) -> Self {
        let advice = "They are in one list, so some may be left over from another n: start each call with a new list of results, not a global one.";
        Self { advice: Some(advice), ..self }
    }

    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The line at fault, counted from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Whether the fault is an out-of-range `n` argument, and not in the text.
    pub fn is_out_of_range(&self) -> bool {
        matches!(self.cause, Cause::Argument(Error::OutOfRange { .. }))
    }
}

impl From<Cause> for AnswerError {
    fn from(cause: Cause) -> Self {
        Self { cause, line: None, advice: None }
    }
}

impl From<Error> for AnswerError {
    fn from(error: Error) -> Self {
        Cause::Argument(error).into()
    }
}

impl fmt::Display for AnswerError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "On line {line}, ")?;
        }
        self.cause.fmt(f)?;
        self.advice.map_or(Ok(()), |advice| write!(f, " {advice}"))
    }
}

/// Causes that always have a line start in lower case, to follow "On line 3, ".
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut misfit = |whole: &str, part: &str, n: usize, found: usize| {
            let found = count(found as u64, part);
            write!(f, "{whole} has {found} where {n} were expected.")
        };
        let sentence = match *self {
            Self::RowLength { n, found } => return misfit("a row", "square", n, found),
            Self::RowCount { n, found } => return misfit("a board", "row", n, found),
            Self::ListLength { n, found } => return misfit("a list", "number", n, found),
            Self::Argument(ref error) => return error.fmt(f),
            Self::TooLong => {
                let limit = MAX_BYTES >> 20;
                return write!(f, "The answer is larger than {limit} MB. Check a smaller n.");
            }
            Self::TooWide => {
                let max = Size::MAX;
                return write!(
                    f,
                    "a board is more than {max} squares wide. Check an n of at most {max}, with one row or list to a line."
                );
            }
            Self::WrongSize { given, found } => {
                return write!(
                    f,
                    "the board is for n={found}, but n={given} was given. Change n, or leave it out."
                );
            }
            Self::MixedSizes { n, found } => {
                return write!(
                    f,
                    "a board for n={found} is among boards for n={n}. Check one size at a time."
                );
            }
            Self::OffBoard { n } => {
                return write!(
                    f,
                    "a position is off the board for n={n}. Count always from 0 or always from 1."
                );
            }
            Self::Binary => "This file is not text. Save the program's output as plain text.",
            Self::NoBoards => {
                "No board was found. Paste rows such as .Q.. or lists of columns such as [1, 3, 0, 2]."
            }
            Self::SizeNeeded => "The text does not show the size of the board. Give n.",
            Self::EmptyBoards => {
                "Every board is an empty list, so the size is not shown: give n. The board was probably saved without being copied."
            }
            Self::EmptyAmongBoards => {
                "an empty list stands among the boards. Save a board only once it is full, and save a copy."
            }
            Self::TooDeep => {
                "brackets are nested too deeply for a list of boards. Paste only the program's output."
            }
            Self::Unclosed => {
                "a bracket is opened and never closed, so the text seems cut short. Copy the whole output."
            }
            Self::Abridged => {
                "\"...\" shows that the output was cut short. Print every board in full, for example in a loop."
            }
            Self::MixedNotations => {
                "boards are written in a different way from the others. Keep to one way, and leave out any debugging output."
            }
            Self::Unfinished => "a board is begun but not finished.",
            Self::Stray => {
                "a board holds a stray character that is not a queen, an empty square or a column. Correct or remove it."
            }
            Self::MixedCounting => {
                "columns are counted from 1, but elsewhere from 0, which is ambiguous. Keep to one way."
            }
            Self::UnclearColumn => {
                "the queen's column is ambiguous, since \"…\" or blanks hide how many squares are empty. Use one dot for each."
            }
            Self::SideBySide => {
                "boards seem to be drawn side by side, but their rows do not line up. Print them one below the other."
            }
            Self::SourceCode => {
                "This looks like a program's source code. Run it, and paste what it prints."
            }
            Self::Crashed => {
                "The program seems to have crashed before it printed a board. Mend that error first."
            }
            Self::OnlyExpected => {
                "there is an expected answer, but no output of yours. Paste what your program printed."
            }
            Self::FailedTest => {
                "This is a failed test, which does not say which answer is yours. Paste only what your program gave."
            }
            Self::TwoAnswers => {
                "there is an empty answer beside the boards, and it is not clear which is yours. Paste only what your program gave."
            }
            Self::ArrayAddress => {
                "Java printed an array's address, not its contents. Print it with Arrays.toString or Arrays.deepToString."
            }
            Self::SeveralSizes => "The text has several sizes or totals. Check one size at a time.",
            Self::TooManyBoards => {
                "The text has more boards than any answer that can be checked. Check a smaller n."
            }
        };
        f.write_str(sentence)
    }
}

impl std::error::Error for AnswerError {}
