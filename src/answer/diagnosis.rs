//! Names the likely bug behind a wrong answer.
//!
//! A wrong guess sends a student looking in the wrong place, so each bug is
//! named only when every board fits it and there are enough boards to rule out
//! a slip of the hand.

use super::boards::{Reading, Sketch};
use super::seen::Seen;
use super::{Boards, Report};
use crate::{Board, Symmetry};

/// Fewer different boards than this can fit a pattern by chance.
const ENOUGH: usize = 3;

/// The kinds of attack that occur among the invalid boards.
#[derive(Default)]
pub(super) struct Evidence {
    /// How many different boards were looked at.
    boards: usize,
    /// A row without exactly one queen, which no missing test explains.
    irregular: bool,
    column: bool,
    diagonal: bool,
    anti_diagonal: bool,
    /// An attack from one row on the next.
    neighbours: bool,
}

impl Evidence {
    pub fn add(&mut self, columns: &[u8]) {
        self.boards += 1;
        if columns.contains(&Boards::NO_COLUMN) {
            self.irregular = true;
            return;
        }
        // Whether two queens have the same `col + slope * row`.
        let shared = |slope: i32| {
            let lines = columns.iter().zip(0..).map(|(&col, row)| i32::from(col) + slope * row);
            let taken = lines.fold(0u64, |taken, line| taken | 1 << line.rem_euclid(64));
            (taken.count_ones() as usize) < columns.len()
        };
        self.column |= shared(0);
        self.diagonal |= shared(-1);
        self.anti_diagonal |= shared(1);
        self.neighbours |= columns.windows(2).any(|pair| pair[0].abs_diff(pair[1]) <= 1);
    }
}

pub(super) fn diagnose(
    report: &Report,
    reading: &Reading,
    seen: &Seen,
    evidence: &Evidence,
) -> Option<&'static str> {
    if report.complete {
        None
    } else if let Some(only) = &reading.only {
        (reading.boards.len() > 1).then(|| not_copied(only, report))
    } else if report.invalid_count > 0 {
        missing_test(evidence, report.correct)
    } else if report.missing_count == Some(0) {
        (report.repeat_count.is_multiple_of(report.correct.max(1)) && report.repeat_count > 1).then_some(
            "The solutions are all there, several times over. The results may be kept from an earlier call, or the same queens placed in different orders.",
        )
    } else if report.repeat_count == 0 {
        missing_images(report, &reading.boards, seen)
    } else {
        None
    }
}

fn not_copied(only: &Sketch, report: &Report) -> &'static str {
    if only.fault.is_none() && only.rows.iter().all(|&queens| queens == 0) {
        "Every board is empty. The board was probably saved without being copied, so backtracking took its queens off again: save a copy."
    } else if report.total == Some(1) {
        "The solution is there more than once. The results may be kept from an earlier call."
    } else {
        "Every board is the same. The board was probably saved without being copied, so each entry shows its last state: save a copy."
    }
}

fn missing_test(evidence: &Evidence, correct: usize) -> Option<&'static str> {
    // A missing test lets many boards through, not a few among the correct ones.
    if evidence.irregular || evidence.boards < ENOUGH || evidence.boards * 3 < correct {
        return None;
    }
    Some(match (evidence.column, evidence.diagonal, evidence.anti_diagonal) {
        (false, true, false) => {
            "Only one diagonal direction seems to be checked: every attack runs down to the right (\\), between queens with the same row - column."
        }
        (false, false, true) => {
            "Only one diagonal direction seems to be checked: every attack runs down to the left (/), between queens with the same row + column."
        }
        (true, false, false) if evidence.neighbours => {
            "Columns do not seem to be checked: every attack is between queens in the same column."
        }
        _ if !evidence.neighbours => {
            "Only neighbouring rows seem to be checked: every attack is between queens two or more rows apart. Compare each new queen with all those above it."
        }
        (false, true, true) if evidence.boards > correct * 2 => {
            "Diagonals do not seem to be checked: the columns all differ, but queens attack along both diagonals."
        }
        _ => return None,
    })
}

/// For an answer of different solutions, with some missing.
fn missing_images(report: &Report, boards: &Boards, seen: &Seen) -> Option<&'static str> {
    let (mut mirrored, mut related) = (0, false);
    let mut covered = 0;
    let mut top_columns = 0u32;
    for columns in boards.iter() {
        let board = Board::new(columns).ok()?;
        let class = board.class();
        covered += class.len() as u64;
        related |= class.iter().any(|image| *image != board && seen.contains(image.columns()));
        mirrored += usize::from(seen.contains(Symmetry::Mirror.apply(&board).columns()));
        top_columns |= 1 << columns[0];
    }
    let total = report.total?;
    // Boards with their top queen in the middle column may come with their mirror images.
    let (n, middle) = (report.n, report.n / 2);
    let one_side =
        top_columns >> n.div_ceil(2) == 0 || top_columns.trailing_zeros() >= middle as u32;
    let with_mirrors = (2 * report.correct - mirrored) as u64;
    let left_of_middle = top_columns >> middle == 0
        && report.missing.first().is_some_and(|board| usize::from(board.columns()[0]) >= middle);
    if !related && covered == total && report.correct > 1 {
        Some(
            "These are the fundamental solutions: one from each family of rotations and reflections. The full answer lists those images too.",
        )
    } else if report.correct >= ENOUGH && (left_of_middle || one_side && with_mirrors == total) {
        Some(
            "This is only the mirror half: the top queen never crosses the middle of her row. Try every column there, or add each board's mirror image.",
        )
    } else {
        None
    }
}
