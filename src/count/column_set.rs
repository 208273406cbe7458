//! Sets of columns, as bits.

use crate::attacks::bits;

/// A set of a position's free columns: bit `i` stands for the `i`th of them.
/// Leaving out the taken columns keeps the tables that are indexed by sets small.
pub(super) type ColumnSet = u32;

/// Every set of `k` out of `n` things, in increasing order.
pub(super) fn sets(n: usize, k: usize) -> impl Iterator<Item = ColumnSet> {
    let next = |&set: &ColumnSet| {
        // The lowest run of ones sends its top bit up one place, and the rest to the bottom.
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> 2 >> set.trailing_zeros())
    };
    std::iter::successors(Some((1 << k) - 1), next).take_while(move |&set| set < 1 << n)
}

/// The `i`th set bit of `over`, for each bit `i` of `set`.
pub(super) fn spread(set: ColumnSet, over: u32) -> u32 {
    bits(over).enumerate().map(|(i, col)| (set >> i & 1) << col).sum()
}

/// The reverse of [`spread`].
pub(super) fn gather(columns: u32, over: u32) -> ColumnSet {
    bits(over).enumerate().map(|(i, col)| (columns >> col & 1) << i).sum()
}
