//! Tells matrices of 0 and 1 from lists of columns. Each row could be a list too, so only all of
//! them together tell.

use super::{Input, SMALLEST, Sequence};

/// The size of the boards, if the text's rows of numbers make whole matrices of 0 and 1.
pub fn size(input: Input) -> Option<usize> {
    let numeric = input.sequences.iter().filter(|s| s.is_numeric && !is_figure(s));
    let n = input.size.or_else(|| numeric.clone().map(|s| s.len()).find(|&len| len > 2))?;
    let rows = numeric.filter(|s| s.len() >= n);
    let is_row = |s: &Sequence| s.len() == n && s.numbers().all(|number| number < 2);
    if n < 2 || !rows.clone().all(|row| is_row(row)) || !rows.clone().count().is_multiple_of(n) {
        return None;
    }
    let has = |wanted| rows.clone().any(|row| row.numbers().any(|number| number == wanted));
    // A list that was saved without being copied may end as all 1, but n = 2 and 3 save none.
    let is_matrix = has(1) && (has(0) || n < SMALLEST);
    let are_lists = n == 2 && are_lists_of_a_search(&Vec::from_iter(rows.copied()));
    (is_matrix && !are_lists).then_some(n)
}

/// The digits of "Nodes: 101" are no row.
pub fn is_figure(s: &Sequence) -> bool {
    s.in_prose || s.style.is_packed && s.style.label != 0
}

/// At n = 2, a search that lacks a test prints its lists in order, each with its mirror image.
fn are_lists_of_a_search(rows: &[&Sequence]) -> bool {
    let values = rows.iter().map(|row| row.numbers().fold(0, |bits, bit| 2 * bits + bit));
    values.clone().is_sorted_by(|a, b| a < b)
        && values.clone().zip(values.rev()).all(|(list, image)| list + image == 3)
}
