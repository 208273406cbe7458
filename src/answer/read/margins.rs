//! Finds cells at either end of every row or list that may be no part of a board: labels and
//! counters, which count up or down, and borders, bullets and unused slots, which never change.

use bumpalo::Bump;

use super::Remark;
use super::cell::{Cell, QUEEN};
use super::formats::{Input, Proposal, commonest_length};
use super::sequence::{Sequence, select};

/// Cutting copies the sequences. No answer with more than this many has room for margins.
const MAX_CUT: usize = 1_200_000;

/// What `read` makes of the sequences, without their margins if that gives a better reading.
pub fn best_cut(input: Input, read: fn(Input) -> Option<Proposal>) -> Option<Proposal> {
    let mut best = read(input);
    let reading = best.as_ref().and_then(|best| best.reading.as_ref().ok());
    let of_known_size = reading.filter(|paste| input.size == Some(paste.n()) && paste.has_queens());
    let keeps_size = of_known_size.is_some();
    if of_known_size.is_some_and(|paste| paste.solutions() > 0) || input.sequences.len() > MAX_CUT {
        return best;
    }
    let mut weigh = |mut other: Option<Proposal>| {
        let (before, after) = (merit(&best, input.size), merit(&other, input.size));
        if after > before && (after.has_known_size || !keeps_size) {
            std::mem::swap(&mut best, &mut other);
        }
        if let (Some(Proposal { reading: Ok(paste), .. }), Some(other)) = (&mut best, other) {
            // One list is in doubt if only the cut makes it a solution; several, if it does not.
            let is_tie = before.solutions == after.solutions;
            let is_doubtful =
                input.size.is_none() && after.solutions > 0 && is_tie == (paste.len() > 1);
            let rival = other.reading.ok().filter(|rival| is_doubtful && rival.n() != paste.n());
            paste.remarks.extend(rival.map(|rival| Remark::OtherSize { n: rival.n() }));
        }
    };
    let (left, right) = find(input).unwrap_or_default();
    let mut choices = vec![(left, 0), (0, right), (left, right)];
    choices.retain(|&choice| choice != (0, 0));
    choices.dedup();
    for choice in choices {
        let input = Input { arena: &Bump::new(), ..input };
        weigh(read(Input { sequences: &cut(input, choice), ..input }));
    }
    // As a pair, an unused slot is (0, 0).
    let in_row_0 = select(input.sequences, &|s| matches!(s.cells, [Cell::Number(0), _]));
    if in_row_0.len() > 1 && in_row_0.iter().all(|pair| pair.is_uniform()) {
        let sequences = &select(input.sequences, &|s| s.cells != in_row_0[0].cells);
        weigh(read(Input { sequences, ..input }));
    }
    best
}

/// What makes a reading better, the most telling first.
#[derive(Default, PartialEq, PartialOrd)]
struct Merit {
    is_read: bool,
    has_known_size: bool,
    solutions: usize,
    /// `[0, 2, 4, 1, 3]` is a solution with or without its slot 0, but a whole answer is not.
    has_mirror_image: bool,
    has_full_board: bool,
    /// Of two errors, the later comes from the reading that got further.
    error_line: Option<usize>,
}

fn merit(proposal: &Option<Proposal>, size: Option<usize>) -> Merit {
    match proposal.as_ref().filter(|found| found.is_certain).map(|found| &found.reading) {
        Some(Ok(paste)) => Merit {
            is_read: true,
            has_known_size: size == Some(paste.n()),
            solutions: paste.solutions(),
            has_mirror_image: paste.has_mirror_image(),
            has_full_board: paste.full_boards() > 0,
            error_line: None,
        },
        Some(Err(error)) => Merit { error_line: error.line(), ..Merit::default() },
        None => Merit::default(),
    }
}

/// The digits of "Nodes: 2057" are no row.
fn is_statistic(s: &Sequence) -> bool {
    s.style.is_packed && s.is_numeric && s.style.label != 0
}

/// How many cells may be a margin on the left, and on the right.
fn find(Input { sequences, size, .. }: Input) -> Option<(usize, usize)> {
    let long = sequences.iter().filter(|s| s.len() > 2 && !s.is_heading() && !is_statistic(s));
    let rows = long.clone().filter(|s| s.is_numeric || !s.is_rule());
    let len = commonest_length(&mut rows.clone().take(1000).map(|s| s.len()))?;
    let rows = rows.filter(|row| row.len() == len);
    // A drawing's empty squares are a margin only if its top row is unused too.
    let top = long.clone().find(|row| row.len() == len)?;
    let fills_top = |cell| top.cells.iter().filter(|&&other| other == cell).count() * 2 > len;
    let is_empty_square =
        |cell| fills_top(cell) && !top.is_uniform() && !(top.is_numeric && top.is_list());
    let has_lists = top.is_numeric && top.numbers().filter(|&number| number > 0).count() > 3;
    let is_margin = |&place: &usize| {
        let mut cells = rows.clone().map(|row| row.cells[place]);
        let first = cells.next().unwrap_or(Cell::Unset);
        // One list alone shows no pattern, but "Solution 1 2 4 1 3" has its title.
        let is_shown = cells.clone().next().is_some();
        let is_slot = size.is_some() || place == 0 && !top.cells[1..].contains(&first);
        let is_unused = matches!(first, Cell::Number(0) | Cell::Unset) && (is_shown || is_slot);
        let mut is_constant =
            (is_unused || matches!(first, Cell::Mark(_))) && !is_empty_square(first);
        let can_count =
            is_shown || first == Cell::Number(1) && top.style.label != 0 && top.in_prose;
        // Rows are labelled either way on either side, but lists only from 0 or 1 in front.
        let is_in_place = if has_lists {
            place == 0 && first.number() <= Some(1)
        } else {
            place == 0 || place + 1 == len
        };
        let (mut previous, mut counts) = (first, can_count && is_in_place);
        cells.all(|cell| {
            let restarts = cell == first && previous != first || cell == Cell::Number(255);
            counts &= previous.step_to(cell).abs() == 1 || restarts;
            (is_constant, previous) = (is_constant && cell == first, cell);
            is_constant || counts
        }) && (is_constant || counts)
    };
    let left = usize::from(is_margin(&0));
    Some((left, (left + 2..len).rev().take_while(is_margin).count()))
}

/// The sequences without those margins, and without a table's heading or a matrix's unused row 0.
fn cut<'a>(input: Input<'a>, (left, right): (usize, usize)) -> Vec<&'a Sequence<'a>> {
    let len = input
        .sequences
        .iter()
        .find(|s| s.is_list() && !s.is_heading() && !is_statistic(s))
        .map_or(0, |s| s.len());
    let top = input.sequences.iter().find(|s| s.len() > 2 && !s.in_prose && !s.is_heading());
    let unused_row = top.filter(|top| top.is_uniform() && left == 1).map(|top| top.cells);
    let cut = |&s: &&'a Sequence<'a>| match s.cells {
        cells if Some(cells) == unused_row => &*s.with(&[], input.arena),
        _ if s.len() <= (left + right).max(2) || is_statistic(s) => s,
        cells if cells[..left].contains(&QUEEN) || cells[s.len() - right..].contains(&QUEEN) => s,
        _ if s.is_heading() && (s.len() != len || !s.is_numeric) => &*s.with(&[], input.arena),
        cells => &*s.with(&cells[left..s.len() - right], input.arena),
    };
    input.sequences.iter().map(cut).collect()
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn labels_and_borders_are_left_out_of_a_drawing() {
        for (queen, empty) in [("Q", "."), ("1", "0"), ("X", "0")] {
            let cells = |col| row(col, queen, empty, " ");
            assert_both(&[
                &draw(|r, col| format!("{r} {}", cells(col))),
                &draw(|r, col| format!("{} {}", cells(col), 4 - r)),
                &draw(|r, col| format!("{} | {}", ["a", "b", "c", "d"][r], cells(col))),
                &draw(|r, col| format!("Row {r}: {}", cells(col))),
                &draw(|_, col| format!("# {} #", cells(col))),
            ]);
        }
    }

    #[test]
    fn counters_bullets_and_unused_slots_are_left_out_of_lists() {
        assert_both(&[
            "1 2 4 1 3\n2 3 1 4 2",
            "* 1 3 0 2.\n* 2 0 3 1.",
            "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]",
            "[None, 2, 4, 1, 3]\n[None, 3, 1, 4, 2]",
            "[0, 2, 4, 1, 3, 0, 0]\n[0, 3, 1, 4, 2, 0, 0]",
            "1 3 0 2 -1 -1\n2 0 3 1 -1 -1",
        ]);
    }

    #[test]
    fn a_first_zero_is_a_queen_unless_something_shows_otherwise() {
        assert_eq!(paste("[0, 2, 4, 1, 3]").n(), 5);
        assert_eq!(paste("[1, 3, 0, 2, 2]\n[2, 0, 3, 1, 3]").n(), 5);
        assert_eq!(paste_for("[1, 3, 0, 2, -1]\n[2, 0, 3, 1, -1]", Some(5)).n(), 5);
        assert_eq!(paste("0 4 7 5 2 6 1 3\n0 5 7 2 6 3 1 4").n(), 8);
        assert_eq!(paste_for("[0, 2, 4, 1, 3]", Some(4)).n(), 4);
        assert_eq!(paste_for("[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]", Some(5)).n(), 5);
    }

    #[test]
    fn one_list_that_is_a_solution_only_without_its_first_zero_is_read_so_and_in_doubt() {
        let paste = paste("[0, 1, 5, 8, 6, 3, 7, 2, 4]");
        assert_eq!((paste.n(), &paste.remarks[..]), (8, &[Remark::OtherSize { n: 9 }][..]));
    }

    #[test]
    fn pairs_may_have_an_unused_slot_or_a_counter() {
        assert_both(&[
            "{0: 0, 1: 2, 2: 4, 3: 1, 4: 3}\n{0: 0, 1: 3, 2: 1, 3: 4, 4: 2}",
            &draw(|r, col| format!("{0} {0} {1}", r + 1, col + 1)),
        ]);
    }

    #[test]
    fn a_wrong_matrix_loses_its_unused_row_and_column_too() {
        let text = "0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 1\n0 1 0 0 0\n0 1 0 0 0";
        assert_eq!(boards(text), [[1, 3, 0, 0]]);
    }
}
