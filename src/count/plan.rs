//! Divides a count into short jobs: one for each set of rows that the light queens can have.

use super::lines::{DARK, EVEN, LIGHT, Lines, ODD, subsets, with_parity};
use super::symmetry::Weights;
use crate::Size;

#[derive(Clone, Copy)]
pub(super) struct Job {
    /// The even and the odd rows whose queens are on light squares.
    pub rows: [Lines; 2],
    /// How many solutions each of its own stands for, before the columns' weight.
    pub weight: u16,
    /// How many queens there are of each colour.
    pub queens: [u8; 2],
}

impl Job {
    /// The colour with fewer queens, and then the other.
    pub fn colours(&self) -> [usize; 2] {
        if self.queens[LIGHT] <= self.queens[DARK] { [LIGHT, DARK] } else { [DARK, LIGHT] }
    }
}

/// Neighbouring jobs have the same odd rows, and go round a few sets of even rows.
pub(super) fn jobs(size: Size) -> Vec<Job> {
    let weights = Weights::new(size);
    let lines = [EVEN, ODD].map(|parity| with_parity(size.full_row(), parity));
    let choices = |parity: usize, queens| -> Vec<Lines> {
        subsets(lines[parity]).filter(|set| set.count_ones() == queens).collect()
    };
    let (even_rows, odd_columns) = (lines[EVEN].count_ones(), lines[ODD].count_ones());

    let mut jobs = Vec::new();
    for in_even_rows in 0..=even_rows {
        // The other even rows have dark queens, in odd columns. Light queens take the rest of those.
        let Some(in_odd_rows) = odd_columns.checked_sub(even_rows - in_even_rows) else { continue };
        let light = in_even_rows + in_odd_rows;
        let odds = choices(ODD, in_odd_rows);
        for evens in choices(EVEN, in_even_rows).chunks(round_length(size)) {
            for rows in odds.iter().flat_map(|&odd| evens.iter().map(move |&even| [even, odd])) {
                let weight = weights.of_rows(rows);
                if weight > 0 {
                    let queens = [light as u8, (size.get() as u32 - light) as u8];
                    jobs.push(Job { rows, weight, queens });
                }
            }
        }
    }
    jobs
}

/// How many sets of even rows make a round: as many as have about a million fillings.
fn round_length(size: Size) -> usize {
    match size.get() {
        ..=18 => 128,
        19..=20 => 64,
        _ => 24,
    }
}
