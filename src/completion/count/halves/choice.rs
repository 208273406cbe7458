//! Says whether a position is worth cutting in half, and where.

use super::cases::Case;
use super::cut::{BOTTOM, TOP, first_lines};
use super::fillings::PADDING;
use crate::Position;
use crate::attacks::bits;

/// The rows and the columns must each have so many open squares, as a geometric mean. Halves are
/// listed whether or not they have a partner, so with fewer, forward checking is quicker: by 3
/// times for six queens near the centre of n = 22. For two on n = 16, it takes twice as long.
const MIN_OPEN: f64 = 9.3;
/// More empty rows than n = 22 has with one queen would make halves of many megabytes.
const MAX_ROWS: u32 = 21;
/// As many as n = 22 has with one queen. Each one past 32 can double the cases.
const MAX_CROSSING: u32 = 40;

/// All of the position's completions, cut across its rows or its columns, whichever leaves less
/// to list. For six queens in the top rows of n = 22, the one takes twice as long as the other.
pub(super) fn best_case(position: &Position) -> Option<Case> {
    let rows = position.empty_rows().count_ones();
    if rows > MAX_ROWS || !is_open_enough(position) {
        return None;
    }
    let transposed = Some(position.transposed()).filter(is_open_enough)?;
    let cases = [*position, transposed].into_iter().flat_map(|position| {
        let with_top = move |top| Case::new(position, first_lines(position.empty_rows(), top));
        (rows / 2..=rows.div_ceil(2)).map(with_top)
    });
    let costed = cases.filter_map(|case| Some((likely_pairs(&case)?, case)));
    costed.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, case)| case)
}

fn is_open_enough(position: &Position) -> bool {
    let rows = position.empty_rows();
    position.choices(rows) > MIN_OPEN.powi(rows.count_ones() as i32)
}

/// About how many tops there are, times the bottoms. `None` if they share too many diagonals.
fn likely_pairs(case: &Case) -> Option<f64> {
    let cut = case.cut();
    let seam_fits = |half| cut.seam(half).count_ones() <= PADDING.ilog2();
    let fits = cut.crossing().count_ones() <= MAX_CROSSING && seam_fits(TOP) && seam_fits(BOTTOM);
    fits.then(|| cut.rows.map(|rows| likely_fillings(&case.position, rows)).iter().product())
}

/// The ways to put a queen in each of these rows, if clashes between pairs were independent.
fn likely_fillings(position: &Position, rows: u32) -> f64 {
    let mut fillings = position.choices(rows);
    for row in bits(rows) {
        for above in bits(rows).take_while(|&above| above < row) {
            fillings *= position.safe_share(above, row);
        }
    }
    fillings
}
