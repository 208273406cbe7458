//! Figures that others have published. The engine uses them to refuse a number that is out of
//! range or a total that is wrong, and the page labels them as published. No count is ever
//! answered from here.

use crate::{Error, Size};

/// OEIS A000170, from n = 1.
#[rustfmt::skip]
const SOLUTIONS: [u64; 27] = [
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
    666090624, 4968057848, 39029188884, 314666222712, 2691008701644, 24233937684440,
    227514171973736, 2207893435808352, 22317699616364044, 234907967154122528,
];
/// OEIS A002562, from n = 1.
#[rustfmt::skip]
const FUNDAMENTAL: [u64; 27] = [
    1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591,
    621012754, 4878666808, 39333324973, 336376244042, 3029242658210, 28439272956934,
    275986683743434, 2789712466510289, 29363495934315694,
];
/// OEIS A319283, from n = 1.
#[rustfmt::skip]
const NODES: [u64; 19] = [
    2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189, 4674890, 27358553, 171129072,
    1141190303, 8017021932, 59365844491, 461939618824,
];
/// OEIS A319284, for n = 16.
#[rustfmt::skip]
const LEVELS_AT_16: [u64; 17] = [
    1, 16, 210, 2236, 19688, 141812, 838816, 3998456, 15324708, 46358876, 108478966, 193892860,
    260303408, 253897632, 171158018, 72002088, 14772512,
];

/// The published number of solutions. Our table, from OEIS, ends at n = 27.
pub fn solutions(size: Size) -> Option<u64> {
    SOLUTIONS.get(size.get() - 1).copied()
}

/// The published number of solutions up to symmetry.
pub fn fundamental(size: Size) -> Option<u64> {
    FUNDAMENTAL.get(size.get() - 1).copied()
}

/// The published number of nodes in the search tree, with its root.
pub fn nodes(size: Size) -> Option<u64> {
    NODES.get(size.get() - 1).copied()
}

/// The published number of nodes at each level, for the one n that is too slow to count.
pub fn levels(size: Size) -> Option<&'static [u64]> {
    (size.get() == 16).then_some(&LEVELS_AT_16)
}

/// Passes a counted number of solutions through, unless it is not the published one. Some
/// browsers compile SIMD wrongly, so every whole total comes this way before it is used.
pub(crate) fn confirm_solutions(size: Size, counted: u64) -> Result<u64, Error> {
    confirm(size, "solutions", counted, solutions(size))
}

/// The same for a counted number of solutions up to symmetry.
pub(crate) fn confirm_fundamental(size: Size, counted: u64) -> Result<u64, Error> {
    confirm(size, "distinct solutions", counted, fundamental(size))
}

fn confirm(
    size: Size,
    what: &'static str,
    counted: u64,
    published: Option<u64>,
) -> Result<u64, Error> {
    if published.is_some_and(|published| published != counted) {
        return Err(Error::Miscount { n: size.get(), what });
    }
    Ok(counted)
}
