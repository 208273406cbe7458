//! Which marks of a drawing are queens, and which are empty squares.
//!
//! `Q` is always a queen, and `. _ - + 0` and blanks are always empty. The
//! others (`x * # @ o 1`) go either way: the one that most often stands alone
//! in a row is the queen, and one that fills the rows beside her is empty.

use super::run::is_uniform;
use super::token::{BLANK, ELLIPSIS, QUEEN};

const EITHER_WAY: [u8; 6] = [b'o', b'@', b'#', b'*', b'x', 1];
const ALWAYS_EMPTY: [u8; 7] = [b'.', b'_', b'-', b'+', 0, BLANK, ELLIPSIS];

#[derive(Clone, Copy)]
enum Role {
    Queen,
    Empty,
    Stray,
}

/// Whether a row has a mark that could be a queen, and is not just a rule such as `****`.
pub fn may_hold_queen(cells: &[u8]) -> bool {
    cells.contains(&QUEEN) || !is_uniform(cells) && cells.iter().any(|c| EITHER_WAY.contains(c))
}

pub struct Marks {
    /// What each cell means.
    roles: [Role; 256],
    /// Every mark in the rows that they were learnt from.
    used: [bool; 256],
}

impl Marks {
    /// Learns from rows that are certainly part of boards.
    pub fn learn(rows: &[&[u8]]) -> Self {
        let count = |test: &dyn Fn(&[u8]) -> bool| rows.iter().filter(|row| test(row)).count();
        let mut used = [false; 256];
        rows.iter().copied().flatten().for_each(|&cell| used[usize::from(cell)] = true);
        let candidates = EITHER_WAY.into_iter().filter(|&mark| used[usize::from(mark)]);
        let alone = |&mark: &u8| count(&|row| row.iter().filter(|&&c| c == mark).count() == 1);
        let queen = match candidates.clone().max_by_key(alone) {
            Some(mark) if !used[usize::from(QUEEN)] && rows.iter().any(|row| !is_uniform(row)) => {
                mark
            }
            _ => QUEEN,
        };
        let mut roles = [Role::Stray; 256];
        for mark in ALWAYS_EMPTY {
            roles[usize::from(mark)] = Role::Empty;
        }
        for mark in candidates.filter(|&mark| mark != queen) {
            let beside = count(&|row| row.contains(&queen) && row.contains(&mark));
            if beside * 2 >= count(&|row| row.contains(&queen)) {
                roles[usize::from(mark)] = Role::Empty;
            } else if beside == 0 {
                roles[usize::from(mark)] = Role::Queen;
            }
        }
        for mark in [queen, QUEEN] {
            roles[usize::from(mark)] = Role::Queen;
        }
        Self { roles, used }
    }

    /// Whether the boards are drawn with all of these marks.
    pub fn uses(&self, cells: &[u8]) -> bool {
        cells.iter().all(|&cell| self.used[usize::from(cell)])
    }

    /// The queens of a row of at most 32 cells, as bits, unless it has a stray mark.
    pub fn queens(&self, cells: &[u8]) -> Option<u32> {
        cells.iter().rev().try_fold(0, |queens, &cell| match self.roles[usize::from(cell)] {
            Role::Queen => Some(queens << 1 | 1),
            Role::Empty => Some(queens << 1),
            Role::Stray => None,
        })
    }
}
