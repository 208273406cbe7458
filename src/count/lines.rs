//! Sets of rows or of columns, as bits, and the even and the odd lines among them.

use super::MAX_COUNTED;
use crate::attacks::bits;

/// Bit `i` stands for row or column `i`.
pub(super) type Lines = u32;

pub(super) const EVEN: usize = 0;
pub(super) const ODD: usize = 1;

/// A square's colour is the parity of its row plus its column.
pub(super) const LIGHT: usize = 0;
pub(super) const DARK: usize = 1;

/// The most lines of one parity.
pub(super) const SIDE: usize = MAX_COUNTED.div_ceil(2);

/// The even ones of these lines, or the odd ones.
pub(super) fn with_parity(lines: Lines, parity: usize) -> Lines {
    lines & 0x5555_5555 << parity
}

/// The same without the gaps: line `i` is number `i / 2` among those of its parity.
pub(super) fn numbers(lines: Lines, parity: usize) -> u32 {
    bits(with_parity(lines, parity)).map(|line| 1 << (line / 2)).sum()
}

/// Every subset of these lines, in increasing order.
pub(crate) fn subsets(lines: Lines) -> impl Iterator<Item = Lines> {
    // Subtracting `lines` adds 1 in a way that carries across the gaps between them.
    let next = move |&set: &Lines| (set != lines).then(|| set.wrapping_sub(lines) & lines);
    std::iter::successors(Some(0), next)
}
