//! What can be wrong with an argument, or with a count.

use std::fmt;

/// An argument that the engine cannot work with, or a total that it must not give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A number outside `min..=max`.
    OutOfRange {
        /// What the number stands for, such as `"n"`.
        name: &'static str,
        /// The number given.
        value: u64,
        /// The smallest allowed.
        min: u64,
        /// The largest allowed.
        max: u64,
    },
    /// Every solution was asked for at once, and there are too many to hold.
    TooManyToList {
        /// The size asked for.
        n: usize,
    },
    /// A solution was asked for by index, at a size that has none.
    NoSolution {
        /// The size asked for.
        n: usize,
    },
    /// A board was given as a solution, but its queens attack each other.
    NotASolution,
    /// A solution was given as a way to finish a board, but it lacks one of that board's queens.
    NotACompletion,
    /// A distinct solution was asked for by number, at a size where they have none.
    NotNumbered,
    /// A total differs from the published one, so whatever runs the engine runs it wrongly.
    Miscount {
        /// The size counted.
        n: usize,
        /// What was counted: `"solutions"` or `"distinct solutions"`.
        what: &'static str,
    },
}

impl Error {
    /// Passes `value` through if it lies in `min..=max`.
    pub(crate) fn check(name: &'static str, value: u64, min: u64, max: u64) -> Result<u64, Self> {
        if (min..=max).contains(&value) {
            Ok(value)
        } else {
            Err(Self::OutOfRange { name, value, min, max })
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OutOfRange { name, value, min, max } => {
                write!(f, "{name} must be a whole number from {min} to {max}, not {value}")
            }
            Self::TooManyToList { n } => write!(
                f,
                "n must be from 1 to {} to list every solution at once; use solutions({n}) to get them one at a time",
                crate::MAX_LISTED
            ),
            Self::NoSolution { n } => write!(f, "n = {n} has no solution"),
            Self::NotNumbered => {
                write!(f, "Distinct solutions are numbered for n from 1 to {}.", crate::MAX_INDEXED)
            }
            Self::Miscount { n, what } => write!(
                f,
                "This browser miscounts: its total of {what} for n = {n} is not the published one. \
                 Update it, or use another browser."
            ),
            Self::NotACompletion => {
                f.write_str("This solution does not contain all of the queens on the board.")
            }
            Self::NotASolution => {
                f.write_str("This board is not a solution: two of its queens attack each other.")
            }
        }
    }
}

impl std::error::Error for Error {}
