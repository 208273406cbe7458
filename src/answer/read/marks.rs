//! Which marks of a drawing are queens, and which are empty squares.
//!
//! `Q` is always a queen, and `. _ - + 0` and blanks are always empty. The
//! others (`x * # @ o 1`) go either way: the one that most often stands alone
//! in a row is the queen, and one that fills the rows beside her is empty.

use super::run::is_uniform;
use super::token::{BLANK, ELLIPSIS, QUEEN};

const EITHER_WAY: [u8; 6] = [b'o', b'@', b'#', b'*', b'x', 1];

/// A set of cells, which are all below 128.
type Set = u128;

const ALWAYS_EMPTY: Set = set(&[b'.', b'_', b'-', b'+', 0, BLANK, ELLIPSIS]);

const fn set(cells: &[u8]) -> Set {
    let (mut set, mut i) = (0, 0);
    while i < cells.len() {
        set |= 1 << (cells[i] & 127);
        i += 1;
    }
    set
}

/// Whether a row has a mark that could be a queen, and is not just a rule such as `****`.
pub fn may_hold_queen(cells: &[u8]) -> bool {
    cells.contains(&QUEEN) || !is_uniform(cells) && cells.iter().any(|c| EITHER_WAY.contains(c))
}

pub struct Marks {
    queens: Set,
    empties: Set,
    /// Every mark in the rows that they were learnt from.
    used: Set,
}

impl Marks {
    /// Learns from rows that are certainly part of boards.
    pub fn learn(rows: &[&[u8]]) -> Self {
        let count = |test: &dyn Fn(&[u8]) -> bool| rows.iter().filter(|row| test(row)).count();
        let used = rows.iter().fold(0, |used, row| used | set(row));
        let candidates = EITHER_WAY.into_iter().filter(|&mark| used >> mark & 1 == 1);
        let alone = |&mark: &u8| count(&|row| row.iter().filter(|&&c| c == mark).count() == 1);
        let queen = match candidates.clone().max_by_key(alone) {
            Some(mark) if used >> QUEEN & 1 == 0 && rows.iter().any(|row| !is_uniform(row)) => mark,
            _ => QUEEN,
        };
        let mut marks = Self { queens: set(&[queen, QUEEN]), empties: ALWAYS_EMPTY, used };
        let with_queen = count(&|row| row.contains(&queen));
        for mark in candidates.filter(|&mark| mark != queen) {
            let beside = count(&|row| row.contains(&queen) && row.contains(&mark));
            if beside * 2 >= with_queen {
                marks.empties |= 1 << mark;
            } else if beside == 0 {
                marks.queens |= 1 << mark;
            }
        }
        marks
    }

    /// Whether the boards are drawn with all of these marks.
    pub fn uses(&self, cells: &[u8]) -> bool {
        set(cells) & !self.used == 0
    }

    /// The queens of a row of at most 32 cells, as bits, unless it has a stray mark.
    pub fn queens(&self, cells: &[u8]) -> Option<u32> {
        cells.iter().rev().try_fold(0, |queens, &cell| {
            let mark = set(&[cell]);
            let is_queen = self.queens & mark != 0;
            (is_queen || self.empties & mark != 0).then_some(queens << 1 | u32::from(is_queen))
        })
    }
}
