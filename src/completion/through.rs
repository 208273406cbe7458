//! How many completions pass through each square.

use crate::attacks::bits;
use crate::{Attacks, Position, Square};

impl Position {
    /// For each square, in row order, how many completions have a queen on it.
    /// This visits every completion, so it is for small boards.
    pub fn completions_through(&self) -> Vec<u32> {
        let n = self.size().get();
        let mut through = vec![0; n * n];
        if *self != Self::empty(self.size()) {
            self.tally(0, Attacks::NONE, &mut through);
            return through;
        }
        // The empty board has the most completions, and half of them mirror the others.
        let starting_in = |col| self.with(Square::new(0, col));
        for col in 0..n / 2 {
            starting_in(col).tally(0, Attacks::NONE, &mut through);
        }
        let mirrored: Vec<u32> =
            through.chunks(n).flat_map(|row| row.iter().rev()).copied().collect();
        for (count, mirrored) in through.iter_mut().zip(mirrored) {
            *count += mirrored;
        }
        if n % 2 == 1 {
            starting_in(n / 2).tally(0, Attacks::NONE, &mut through);
        }
        through
    }

    /// Counts the ways to fill the rows from `row` down, and adds each to its squares in `through`.
    fn tally(&self, row: usize, attacks: Attacks, through: &mut [u32]) -> u32 {
        let n = self.size().get();
        let mut total = 0;
        for col in bits(attacks.free(self.open(row))) {
            let is_last_row = row + 1 == n;
            let ways =
                if is_last_row { 1 } else { self.tally(row + 1, attacks.after(1 << col), through) };
            through[row * n + col] += ways;
            total += ways;
        }
        total
    }
}
