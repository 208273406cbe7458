//! Counts the solutions that a symmetry maps to themselves.
//!
//! Past n = 1 no reflection does: a queen and her image would attack each other.
//! A solution that survives a half turn is decided by its top half, so plain
//! backtracking over half the rows finds them all. Those that survive a
//! quarter turn are among them.

use crate::attacks::bits;
use crate::{Board, Size, Symmetry};

/// One job for each pair of columns in the two rows above the centre.
pub(super) fn jobs(size: Size) -> usize {
    size.get().pow((size.get() / 2).min(2) as u32)
}

/// This job's pairs of a solution and a symmetry, other than the identity, that leaves it as it is.
pub(super) fn fixed(size: Size, job: usize) -> u64 {
    let n = size.get();
    let mut search = Search { size, columns: [0; Size::MAX], open: [size.full_row(); Size::MAX] };
    for (row, col) in (0..n / 2).rev().zip([job % n, job / n]) {
        search.open[row] = 1 << col;
    }
    let mut lines = Lines::default();
    if n % 2 == 1 {
        // The middle row maps to itself, so its queen stands on the centre.
        search.columns[n / 2] = n / 2;
        lines = lines.with(n, n / 2, n / 2);
    }
    search.fill(n / 2, lines)
}

/// The lines that are taken.
#[derive(Clone, Copy, Default)]
struct Lines {
    columns: u32,
    /// Bit `col - row + n`.
    diagonals: u64,
    /// Bit `col + row`.
    anti_diagonals: u64,
}

impl Lines {
    fn with(self, n: usize, row: usize, col: usize) -> Self {
        Self {
            columns: self.columns | 1 << col,
            diagonals: self.diagonals | 1 << (col + n - row),
            anti_diagonals: self.anti_diagonals | 1 << (col + row),
        }
    }

    fn attacked(self, n: usize, row: usize) -> u32 {
        self.columns | (self.diagonals >> (n - row) | self.anti_diagonals >> row) as u32
    }
}

struct Search {
    size: Size,
    columns: [usize; Size::MAX],
    open: [u32; Size::MAX],
}

impl Search {
    /// Fills the top `rows` rows and their images, from the centre outwards.
    fn fill(&mut self, rows: usize, lines: Lines) -> u64 {
        let n = self.size.get();
        let Some(row) = rows.checked_sub(1) else {
            let board = Board::from_fn(self.size, |row| self.columns[row]);
            let others = if n == 1 { &Symmetry::ALL[1..] } else { &Symmetry::ALL[1..4] };
            return others.iter().filter(|symmetry| symmetry.apply(&board) == board).count() as u64;
        };
        let image_row = n - 1 - row;
        // On a long diagonal, a queen would attack her own image.
        let free = self.open[row] & !(lines.attacked(n, row) | 1 << row | 1 << image_row);
        let place = |col: usize| {
            let image_col = n - 1 - col;
            (self.columns[row], self.columns[image_row]) = (col, image_col);
            self.fill(row, lines.with(n, row, col).with(n, image_row, image_col))
        };
        bits(free).map(place).sum()
    }
}
