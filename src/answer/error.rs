//! Why a text could not be read as boards.

use std::fmt;

use super::numbers::count;
use crate::{Error, Size};

/// The longest answer that is read: 20 MB.
pub const MAX_BYTES: usize = 20 * 1024 * 1024;

/// A text that is unreadable or ambiguous. It displays as the line, the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerError {
    kind: ErrorKind,
    /// The first and the last line at fault.
    lines: Option<[u32; 2]>,
    /// A further sentence, where the text gives evidence for it.
    advice: Option<&'static str>,
}

/// What is wrong with the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The `n` argument is out of range, or the engine miscounts.
    Argument(Error),
    /// There are more than [`MAX_BYTES`].
    TooLong,
    /// Words were lost when the file was read as Unicode.
    Encoding,
    /// Brackets are nested deeper than any list of boards.
    TooDeep,
    /// A bracket round boards is never closed.
    Unclosed,
    /// `...` or a note stands where something was left out.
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
    /// The text states one n, and its answer is for another.
    SizeDiffers {
        /// The size of the answer.
        n: usize,
        /// The size that the line states.
        stated: usize,
    },
    /// A whole board of another size.
    MixedSizes {
        /// The size of most boards.
        n: usize,
        /// The size of this one.
        found: usize,
    },
    /// Boards are printed in two ways, and are not the same boards.
    PrintingsDiffer,
    /// Something that is no solution is written unlike the solutions, and may be no board.
    OddBoard,
    /// Unfinished boards are printed as the finished ones are.
    Trace,
    /// The total is right, and more boards are printed, some of them invalid.
    MayBeTrace,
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
    /// A line holds a queen or has a board's shape, and is part of no board.
    UnreadBoard,
    /// A record's title has no board.
    TitleWithoutBoard,
    /// A line says that there is no solution, beside boards.
    DeniesBoards,
    /// A line says that there is a solution, and none is shown.
    ClaimsSolution,
    /// A number may be the total, and the verdict depends on whether it is.
    MayBeTotal,
    /// Two totals differ.
    SeveralTotals,
    /// A total is announced, and is no whole number.
    TotalIsNoNumber,
    /// There are no boards, and nothing says that there is no solution.
    NoAnswer,
    /// A line says that something failed or is wrong.
    ReportsFailure,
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
    /// A line reports a crash or an error.
    Crashed,
    /// The text is a judge's expected answer, with no output beside it.
    OnlyExpected,
    /// The text is a failed comparison, and does not say which side is the output.
    FailedTest,
    /// An empty answer stands beside the boards, and either may be the expected one.
    TwoAnswers,
    /// Java printed where an array is, and not what it holds.
    ArrayAddress,
    /// The text has several sizes.
    SeveralSizes,
    /// There are more boards than in any real answer.
    TooManyBoards,
}

impl ErrorKind {
    pub(super) fn at(self, line: u32) -> AnswerError {
        self.over(line, line)
    }

    pub(super) fn over(self, line: u32, last_line: u32) -> AnswerError {
        AnswerError { kind: self, lines: Some([line, last_line]), advice: None }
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

    /// A text that has lost characters may be unreadable for that reason alone.
    pub(super) fn with_encoding_of(self, text: &str) -> Self {
        let advice = "Some characters were lost, since the file's encoding is not UTF-8: save it as UTF-8, or paste its text.";
        let is_explained = self.kind == ErrorKind::Encoding || self.kind == ErrorKind::TooLong;
        let has_lost = !is_explained && text.contains([char::REPLACEMENT_CHARACTER, '\0']);
        Self { advice: has_lost.then_some(advice).or(self.advice), ..self }
    }

    /// What is wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The line at fault, counted from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        self.lines.map(|[first, _]| first as usize)
    }

    pub(super) fn lines(&self) -> Option<[u32; 2]> {
        self.lines
    }

    /// Whether the fault is an out-of-range `n` argument, and not in the text.
    pub fn is_out_of_range(&self) -> bool {
        matches!(self.kind, ErrorKind::Argument(Error::OutOfRange { .. }))
    }
}

impl From<ErrorKind> for AnswerError {
    fn from(kind: ErrorKind) -> Self {
        Self { kind, lines: None, advice: None }
    }
}

impl From<Error> for AnswerError {
    fn from(error: Error) -> Self {
        ErrorKind::Argument(error).into()
    }
}

impl fmt::Display for AnswerError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "On line {line}, ")?;
        }
        self.kind.fmt(f)?;
        self.advice.map_or(Ok(()), |advice| write!(f, " {advice}"))
    }
}

/// Kinds that always have a line start in lower case, to follow "On line 3, ".
impl fmt::Display for ErrorKind {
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
                return write!(f, "the board is for n={found}, but n={given} was given. Change n.");
            }
            Self::SizeDiffers { n, stated } => {
                return write!(
                    f,
                    "the text says that n is {stated}, but the answer was read for n={n}. Check that the program uses its input, or leave the line out."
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
                    "a position is off the board for n={n}. Check the loop's bound, and count always from 0 or always from 1."
                );
            }
            Self::Encoding => {
                "some characters cannot be read, because the file's encoding is not UTF-8: it may be GBK, Windows-1252 or UTF-16, or no text at all. Save it as UTF-8, or paste its text."
            }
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
                "the text shows that the output was cut short. Print every board in full, for example in a loop."
            }
            Self::PrintingsDiffer => {
                "a board is written in a second way, and is not the same as in the first. Check which printing is right, or print only one."
            }
            Self::OddBoard => {
                "something that is no solution is written unlike the boards that are. If it is a heading or debugging output, leave it out."
            }
            Self::Trace => {
                "unfinished boards begin, as in a trace of the search, and nothing tells them from the answer. Print a board only once it is full."
            }
            Self::MayBeTrace => {
                "a board is no solution. The program counts the solutions rightly and prints more boards than that, so they may be a trace of the search. Print a board only where it is counted."
            }
            Self::UnreadBoard => {
                "there is what looks like a board, or part of one, and it could not be read with the rest. Finish it, or leave it out."
            }
            Self::TitleWithoutBoard => "a solution is announced, but it has no board.",
            Self::DeniesBoards => {
                "the program says that there is no solution, although it printed boards. Check what its search returns."
            }
            Self::ClaimsSolution => {
                "the program says that there is a solution, but it shows none. Print the board, or the total."
            }
            Self::MayBeTotal => {
                "a number may be the total or may count something else, and the verdict depends on which. Write the total as in \"Total: 92\", or leave the line out."
            }
            Self::SeveralTotals => {
                "there is a second total, which differs from the other. Check one total, for one size, at a time."
            }
            Self::TotalIsNoNumber => "a total is announced, but no whole number follows.",
            Self::NoAnswer => {
                "there is text that is neither a board nor a total, and nothing says that there is no solution. Print the boards, the total or \"No solution\"."
            }
            Self::ReportsFailure => {
                "the text says that something failed or is wrong. If that is not about this answer, leave the line out."
            }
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
                "the program seems to have crashed, or reports an error. Mend that first."
            }
            Self::OnlyExpected => {
                "there is an expected answer, but no output of yours. Paste what your program printed."
            }
            Self::FailedTest => {
                "there is a failed test or comparison, which does not say which answer is yours. Paste only what your program gave."
            }
            Self::TwoAnswers => {
                "there is an empty answer beside the boards, and it is not clear which is yours. Paste only what your program gave."
            }
            Self::ArrayAddress => {
                "Java printed an array's address, not its contents. Print it with Arrays.toString or Arrays.deepToString."
            }
            Self::SeveralSizes => {
                "there is a second n, so the text has several sizes. Check one size at a time."
            }
            Self::TooManyBoards => {
                "The text has more boards than any answer that can be checked. Check a smaller n."
            }
        };
        f.write_str(sentence)
    }
}

impl std::error::Error for AnswerError {}
