//! Finds the total that a text states. Whether it is the right one is the judge's business.
//!
//! A number that words call the total is that, whatever its value. Any other is told by its place,
//! and by whether it equals n or the number of boards.

use super::quantity::Quantity::{self, *};
use super::titles::Note;
use super::{ErrorKind, Paste};
use crate::answer::paste::Role;
use crate::{Size, published};

#[derive(Clone, Copy)]
struct Count {
    quantity: Quantity,
    value: u64,
    line: u32,
}

/// What the other lines say.
struct Others {
    /// One of them is named as the total.
    has_total: bool,
    has_denial: bool,
    /// The last line with a size or a count.
    last_count: Option<u32>,
    is_one_line: bool,
}

pub fn find(notes: &[Note], paste: &mut Paste, has_denial: bool) {
    let has_named = notes.iter().any(|note| !note.is_title && note.has(Total));
    let has_count =
        |note: &&Note| note.quantities.iter().any(|found| !matches!(found.0, OtherCount | Reply));
    let last_count = notes.iter().rfind(has_count).map(|note| note.line);
    let is_one_line = paste.roles.iter().filter(|&&role| role != Role::Blank).count() == 1;
    let others = Others { has_total: has_named, has_denial, last_count, is_one_line };
    let mut counts = Vec::new();
    for (i, note) in notes.iter().enumerate() {
        for (quantity, value) in note.sizes_and_counts() {
            // The 5 of "Printed 5 queens boards" is no size, if n is 6.
            let is_other_size = quantity.is_size() && value != paste.n() as u64;
            let may_count = is_other_size && note.speaks_of_boards && !note.has_board;
            let is_output = quantity == PromptedSize && paste.len() == 0;
            let quantity = if may_count && !is_output { OtherCount } else { quantity };
            let count = Count { quantity, value, line: note.line };
            let quantity = match paste.len() {
                0 => without_boards(count, &others, paste.n() as u64),
                _ => beside_boards(count, note, notes.get(i + 1), paste, has_named),
            };
            counts.extend(quantity.map(|quantity| Count { quantity, ..count }));
        }
        let is_last = note.gap as usize == paste.len() && !note.has_board;
        if note.announces_total
            && is_last
            && !notes.get(i + 1).is_some_and(|next| next.has(Total))
            && !has_denial
        {
            paste.doubt(ErrorKind::TotalIsNoNumber.at(note.line));
        }
    }
    settle(&counts, paste);
    let claim = notes.iter().find(|note| note.claims_solution);
    if let Some(note) =
        claim.filter(|_| paste.len() == 0 && paste.stated.is_none_or(|n| n == 0 && !has_named))
    {
        paste.doubt(ErrorKind::ClaimsSolution.at(note.line));
    }
}

/// What a number is in a text with no boards, if it may be the total.
fn without_boards(count: Count, others: &Others, n: u64) -> Option<Quantity> {
    let Count { quantity, value, line } = count;
    let is_all_output = others.last_count == Some(line) && !others.has_denial && !others.has_total;
    match quantity {
        // The one queen of n = 1 is in column 0.
        Bare | LikelyTotal | PromptedSize if is_all_output && (n, value) == (1, 0) => Some(Unclear),
        // The echo of n, unless nothing follows that could be the answer.
        Bare if value == n && !is_all_output => None,
        Bare if value == n && matches!(n, 2 | 3) => others.is_one_line.then_some(Unclear),
        // The reply to the prompt was not echoed.
        PromptedSize if is_all_output && value != n => Some(Bare),
        LabelledSize if is_all_output && value > Size::MAX as u64 => Some(Bare),
        PromptedSize if is_all_output && n == 1 => Some(Unclear),
        DistinctTotal if is_fundamental(value, n) && n > 3 => {
            (!others.has_total).then_some(Unclear)
        }
        RecordNumber | Reply => None,
        _ => (!quantity.is_size()).then_some(quantity),
    }
}

/// What a number is in a text with boards, if it may be the total.
fn beside_boards(
    count: Count,
    note: &Note,
    next: Option<&Note>,
    paste: &Paste,
    has_named: bool,
) -> Option<Quantity> {
    let Count { quantity, value, .. } = count;
    let (n, boards) = (paste.n() as u64, paste.len());
    let (is_above, is_below) = (note.gap == 0, note.gap as usize == boards);
    // A judge's input: one test, then n.
    let is_test_count =
        value == 1 && next.is_some_and(|next| next.gap == 0 && *next.quantities == [(Bare, n)]);
    match quantity {
        Bare if is_above && (value == n || is_test_count || has_named && value > 0) => None,
        Bare | LikelyTotal if is_above && value < 2 && boards == 1 => None,
        Bare if note.has_board && !is_above && !is_below => None,
        Bare if has_named
            || value == n && n > 1
            || is_above && value < 2
            || !is_above && !is_below =>
        {
            Some(LikelyTotal)
        }
        // "One solution is:" introduces a board.
        Total if value == 1 && !is_below => (boards > 1).then_some(LikelyTotal),
        OtherCount if note.is_title || value == boards as u64 => None,
        DistinctTotal if is_fundamental(value, n) && value != boards as u64 => None,
        RecordNumber | Reply => None,
        _ => (!quantity.is_size()).then_some(quantity),
    }
}

/// Whether it is the number of solutions up to symmetry, which a program may give as well.
fn is_fundamental(value: u64, n: u64) -> bool {
    Size::new(n as usize).ok().and_then(published::fundamental) == Some(value)
}

/// The surest count is the total. Any other that differs from it may be the total too.
fn settle(counts: &[Count], paste: &mut Paste) {
    let is_sure = |count: &&Count| {
        let is_consistent =
            paste.len() == 0 || count.value == paste.len() as u64 && paste.len() > 1;
        count.quantity < LikelyTotal || count.quantity == LikelyTotal && is_consistent
    };
    let rank = |count: &&Count| (count.quantity, count.value != paste.len() as u64);
    paste.stated = counts.iter().filter(is_sure).min_by_key(rank).map(|count| count.value);
    for count in counts {
        let role = &mut paste.roles[count.line as usize - 1];
        if count.quantity == OtherCount && paste.stated.is_some() {
            paste.possible_totals.push((count.value, count.line));
        } else if Some(count.value) == paste.stated {
            *role = if matches!(role, Role::Skipped | Role::Denial) { Role::Total } else { *role };
        } else if paste.len() == 0 || count.quantity < LikelyTotal {
            let kind = if paste.stated.is_some() {
                ErrorKind::SeveralTotals
            } else {
                ErrorKind::MayBeTotal
            };
            paste.doubt(kind.at(count.line));
        } else {
            paste.possible_totals.push((count.value, count.line));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    const BOARDS: &str = "[1, 3, 0, 2]\n[2, 0, 3, 1]";

    #[test]
    fn a_total_is_found_above_or_below_the_boards() {
        for total in [
            "7",
            "Total: 7",
            "count = 7",
            "Total solution=7",
            "possible solutions..: 7",
            "Found 7 solutions in 15 ms",
            "7 possible ways",
            "Time: 3 ms, Solutions: 7",
            "Solutions: 7 (nodes: 2057)",
            "num_solutions: 7",
            "totalNQueens(4) = 7",
            "Out[3]: 7",
            "[1] 7",
            "Number of solutions for n = 4 is 7",
            "Total solutions for 4-Queens: 7",
            "There are 7 distinct solutions to the 4x4 board.",
            "No. of solutions: 7",
            "4皇后问题共有7种解法",
            "解的个数：7",
        ] {
            for text in [format!("{BOARDS}\n{total}"), format!("{total}\n{BOARDS}")] {
                assert_eq!(paste(&text).stated, Some(7), "{text}");
            }
        }
    }

    #[test]
    fn other_numbers_are_not_taken_for_the_total() {
        for line in [
            "Total time: 7",
            "Total backtracks: 7",
            "Total queens placed: 7",
            "Solutions found in 7 ms",
            "Unique solutions: 1",
            "Showing the first 7 solutions",
            "Process finished with exit code 0",
            "Solutions for 4:",
            "1. Solve",
            "Tests: 1 passed, 1 total",
            "Total tests: 1",
            "Number of tests: 1",
            "Success: 0",
            "Total Success: 0",
            "There are none for n < 4",
            "共耗时7毫秒",
        ] {
            for text in [format!("{BOARDS}\n{line}"), format!("{line}\n{BOARDS}")] {
                assert_eq!(paste(&text).stated, None, "{text}");
            }
        }
        assert_eq!(paste("[1, 3, 0,\n2]\n[2, 0, 3,\n1]").stated, None);
        assert_eq!(paste("count = 1\n1 3 0 2\ncount = 2\n2 0 3 1").stated, None);
    }

    #[test]
    fn the_size_is_found_where_no_board_shows_it() {
        for size in [
            "n=6",
            "N =\n6",
            "Board size: 6",
            "How many queens? 6",
            "6-Queens",
            "6x6",
            "$ ./queens 6",
        ] {
            assert_eq!(paste(&format!("{size}\n[]")).n(), 6, "{size}");
        }
        let judged = paste("8\n92");
        assert_eq!((judged.n(), judged.stated), (8, Some(92)));
    }

    #[test]
    fn a_total_may_follow_its_size() {
        for text in ["8 92", "8 queens: 92", "N | Solutions\n8 | 92"] {
            let paste = paste(text);
            assert_eq!((paste.n(), paste.stated), (8, Some(92)), "{text}");
        }
    }

    #[test]
    fn a_zero_that_may_be_the_column_of_the_one_queen_is_no_total() {
        for line in ["Output: 0", "Enter n: 0", "Solution: 0", "Answer = 0"] {
            assert_eq!(
                refusal(&format!("n=1\n{line}")),
                (ErrorKind::MayBeTotal, Some(2)),
                "{line}"
            );
        }
        assert_eq!(paste("n=1\nTotal: 0").stated, Some(0));
        assert_eq!(paste("n=4\nOutput: 0").stated, Some(0));
    }

    #[test]
    fn a_second_size_is_refused_even_without_boards() {
        assert_eq!(
            refusal(&format!("n=4\n{BOARDS}\nn=6\nNo solution")),
            (ErrorKind::SeveralSizes, Some(4))
        );
        assert_both(&["n=1\n1 3 0 2\nn=2\n2 0 3 1"]);
    }

    #[test]
    fn the_address_of_a_java_array_is_named() {
        assert_eq!(refusal("[[I@1b6d3586"), (ErrorKind::ArrayAddress, Some(1)));
    }
}
