//! Shows with no search that too few diagonals are left near the middle of the empty squares.
//!
//! Measure a queen's row `r` and column `c` from any square. Her diagonals are `c - r` and `c + r`
//! from that square's, and (c - r)² + (c + r)² = 2r² + 2c². Over the queens to come, the right
//! side's sum is known, since each empty row and column gets one. Their diagonals all differ, so
//! the left side's is at least that of the nearest open ones. If that is more, none can be placed.
//!
//! Twelve queens in one corner of n = 29 can fail this, and take plain backtracking 360,000 nodes.

use crate::attacks::bits;
use crate::{Position, Size};

/// The position must not be blocked.
pub(super) fn is_crowded(position: &Position) -> bool {
    let (rows, columns) = (position.empty_rows(), position.open_columns());
    let queens = rows.count_ones() as usize;
    if queens == 0 {
        return false;
    }
    let [mid_row, mid_col] =
        [rows, columns].map(|lines| (bits(lines).sum::<usize>() + queens / 2) / queens);
    let spread = |lines, middle: usize| -> usize {
        bits(lines).map(|line| line.abs_diff(middle).pow(2)).sum()
    };

    let (mut diagonals, mut anti_diagonals) = (0, 0);
    for row in bits(rows) {
        diagonals |= u64::from(position.open(row)) << (Size::MAX - row);
        anti_diagonals |= u64::from(position.open(row)) << row;
    }
    let least = [(diagonals, Size::MAX + mid_col - mid_row), (anti_diagonals, mid_col + mid_row)]
        .map(|(open, middle)| least_spread(open, middle, queens));
    match least {
        [Some(a), Some(b)] => a + b > 2 * (spread(rows, mid_row) + spread(columns, mid_col)),
        _ => true,
    }
}

/// The summed squared distances from `middle` of the nearest `wanted` bits, if so many are open.
fn least_spread(open: u64, middle: usize, mut wanted: usize) -> Option<usize> {
    if (open.count_ones() as usize) < wanted {
        return None;
    }
    // In both of these, the lowest bit is the nearest.
    let (mut above, mut below) = (open >> middle, open.reverse_bits() >> (63 - middle) & !1);
    let (mut sum, mut distance) = (0, 0);
    while wanted > 0 {
        let taken = wanted.min(((above & 1) + (below & 1)) as usize);
        sum += taken * distance * distance;
        (above, below, wanted, distance) = (above >> 1, below >> 1, wanted - taken, distance + 1);
    }
    Some(sum)
}
