//! What rows and lists are made of.

/// One square of a drawing, or one number of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Larger numbers are all 255.
    Number(u8),
    /// `-1` or `None`: a row that has no queen yet.
    Unset,
    /// Any other character.
    Mark(u8),
}

pub const QUEEN: Cell = Cell::Mark(b'Q');
pub const DOT: Cell = Cell::Mark(b'.');
pub const BLANK: Cell = Cell::Mark(b' ');

impl Cell {
    #[inline(always)]
    pub fn of(c: u8) -> Self {
        match c {
            b'0'..=b'9' => Self::Number(c - b'0'),
            b'q' => QUEEN,
            _ => Self::Mark(c),
        }
    }

    /// Whether it is an empty square in most drawings.
    pub fn is_usually_empty(self) -> bool {
        matches!(self, Self::Number(0) | Self::Mark(b'.' | b'_' | b'-' | b'+' | b' '))
    }

    /// How much later `next` is, if both are numbers or both letters.
    #[inline(always)]
    pub fn step_to(self, next: Self) -> i32 {
        match (self, next) {
            (Self::Number(from), Self::Number(to)) => i32::from(to) - i32::from(from),
            (Self::Mark(from), Self::Mark(to)) => i32::from(to | 0x20) - i32::from(from | 0x20),
            _ => 0,
        }
    }

    pub fn number(self) -> Option<u8> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

impl From<u64> for Cell {
    fn from(number: u64) -> Self {
        Self::Number(number.min(255) as u8)
    }
}
