//! Weights by which about one of each eight symmetric solutions stands for them all.
//!
//! The count is right if the weights of the eight images of any solution add up to 8, where a
//! symmetric solution is counted as often as it is an image. Each class of solutions then weighs
//! as much as it has members. It is quick if seven of the eight weights are nearly always 0, and
//! are known from the light queens' rows and columns alone, before any queen is placed.
//!
//! A weight is the product of three *choices*. Each is 2 or 0, or 1 for a tie, and has a symmetry
//! that reverses it: a solution's choice and its image's add up to 2.
//!
//! | Reversed by | Even n | Odd n |
//! |---|---|---|
//! | The mirror, left to right | Whether row 1's queen is light | The odd columns against their image |
//! | The flip, top to bottom | The odd rows' rank against the even rows' | The odd rows against their image |
//! | Transposing | The rows' higher rank against the columns' | The odd rows' rank against the odd columns' |
//!
//! A *rank* is a number for the light queens' lines of one parity, which stays with those lines
//! wherever a symmetry takes them. No symmetry in the table changes a choice further down:
//!
//! - On an even board, both reflections swap the colours, which ranks ignore. The mirror also swaps
//!   the columns' two ranks, and the flip the rows'; the higher of each two stays the higher.
//! - On an odd board, both keep every colour and parity. The mirror reverses the columns and leaves
//!   the rows, and the flip does the opposite; ranks ignore reversal.
//!
//! So the eight images can be added up two at a time:
//!
//! 1. A solution and its mirror image differ only in the first choice. Together
//!    they weigh 2 × the second choice × the third.
//! 2. That pair and its flip differ only in the second. The four weigh 4 × the third.
//! 3. Those four and their transposes weigh 4 × 2 = 8.

use super::lines::{EVEN, Lines, ODD, with_parity};
use crate::Size;
use crate::attacks::reversed;

#[derive(Clone, Copy)]
pub(super) enum Weights {
    EvenBoard { n: usize },
    OddBoard { n: usize },
}

impl Weights {
    pub fn new(size: Size) -> Self {
        match size.get() {
            n if n % 2 == 0 => Self::EvenBoard { n },
            n => Self::OddBoard { n },
        }
    }

    /// The weight for light queens in these even and odd rows.
    pub fn of_rows(self, rows: [Lines; 2]) -> u16 {
        match self {
            Self::EvenBoard { .. } => {
                let mirror = if rows[ODD] & 1 << 1 == 0 { 0 } else { 2 };
                mirror * compare(self.rank(rows[ODD], ODD), self.rank(rows[EVEN], EVEN))
            }
            Self::OddBoard { n } => compare(rows[ODD], reversed(rows[ODD], n)),
        }
    }

    /// The further weight for light queens in these columns, which have this parity.
    /// Of the even columns' weight and the odd columns', the smaller counts.
    pub fn of_columns(self, odd_rows: Lines, columns: Lines, parity: usize) -> u16 {
        // The odd rows have the rows' higher rank on an even board, or `of_rows` would be 0.
        let transposing = compare(self.rank(odd_rows, ODD), self.rank(columns, parity));
        match self {
            Self::EvenBoard { .. } => transposing,
            Self::OddBoard { .. } if parity == EVEN => u16::MAX,
            Self::OddBoard { n } => compare(columns, reversed(columns, n)) * transposing,
        }
    }

    /// Sorted by this, the sets of columns with a weight of 0 come last, whatever the rows.
    pub fn order(self, columns: Lines, parity: usize) -> u32 {
        match self {
            Self::OddBoard { n } if columns < reversed(columns, n) => u32::MAX,
            _ => self.rank(columns, parity),
        }
    }

    /// A number for the light queens' lines of one parity, the same in every image of a solution.
    fn rank(self, lines: Lines, parity: usize) -> u32 {
        match self {
            // A reflection of an even board swaps the parities of lines, and the colours.
            Self::EvenBoard { n } => {
                let light = if parity == EVEN { lines } else { reversed(lines, n) };
                let dark = with_parity((1 << n) - 1, EVEN) ^ light;
                light.max(dark)
            }
            Self::OddBoard { n } => lines.max(reversed(lines, n)),
        }
    }
}

/// 2 if `a` is the greater, 0 if `b` is, and 1 for a tie.
fn compare(a: u32, b: u32) -> u16 {
    u16::from(a >= b) + u16::from(a > b)
}
