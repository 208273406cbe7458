//! What the queens above attack in the next row, as three words.
//!
//! Bit `c` stands for column `c`. From one row to the next a column stays
//! where it is, and a diagonal moves one square sideways:
//!
//! ```text
//! . . Q . .
//! . a c d .     c: columns   d: diagonals   a: anti-diagonals
//! a . c . d
//! ```

use serde::Serialize;

/// The attacked squares of one row, by the line they are attacked along.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Attacks {
    /// Attacked from straight above.
    pub columns: u32,
    /// Attacked from the upper left. Bits past the board's edge mean nothing.
    pub diagonals: u32,
    /// Attacked from the upper right.
    pub anti_diagonals: u32,
}

impl Attacks {
    /// The top row, which nothing attacks.
    pub const NONE: Self = Self { columns: 0, diagonals: 0, anti_diagonals: 0 };

    /// The attacks on the row below queens in these columns.
    pub(crate) fn below(columns: &[u8]) -> Self {
        columns.iter().fold(Self::NONE, |attacks, &col| attacks.after(1 << col))
    }

    /// The attacks on the next row, once this row has a queen on the bit `queen`.
    #[inline]
    pub(crate) fn after(self, queen: u32) -> Self {
        self.with(queen).moved(1)
    }

    /// These attacks, and the lines through a queen on the bit `queen` of this row.
    #[inline]
    pub(crate) fn with(self, queen: u32) -> Self {
        Self {
            columns: self.columns | queen,
            diagonals: self.diagonals | queen,
            anti_diagonals: self.anti_diagonals | queen,
        }
    }

    /// The same lines, so many rows further down.
    #[inline]
    pub(crate) fn moved(self, rows: usize) -> Self {
        Self {
            columns: self.columns,
            diagonals: self.diagonals << rows,
            anti_diagonals: self.anti_diagonals >> rows,
        }
    }

    /// The attacks of the same queens with left and right exchanged, and none past the edge.
    pub(crate) fn mirrored(self, n: usize) -> Self {
        Self {
            columns: reversed(self.columns, n),
            diagonals: reversed(self.anti_diagonals, n),
            anti_diagonals: reversed(self.diagonals, n),
        }
    }

    /// Those of `squares` that nothing attacks.
    #[inline]
    pub(crate) fn free(self, squares: u32) -> u32 {
        squares & !(self.columns | self.diagonals | self.anti_diagonals)
    }
}

/// The lowest `n` bits, in the opposite order.
#[inline]
pub(crate) fn reversed(word: u32, n: usize) -> u32 {
    word.reverse_bits() >> (32 - n)
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let position = word.trailing_zeros();
            word &= word - 1;
            position as usize
        })
    })
}
