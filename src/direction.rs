//! Forward or backward, through solutions or through steps.

/// Which way to move through lexicographic order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards the last solution.
    Forward,
    /// Towards the first solution.
    Backward,
}

impl Direction {
    pub(crate) fn opposite(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }

    /// The first of these squares, of which there must be one.
    #[inline]
    pub(crate) fn first_bit(self, squares: u32) -> u32 {
        match self {
            Self::Forward => squares & squares.wrapping_neg(),
            Self::Backward => 1 << squares.ilog2(),
        }
    }
}
