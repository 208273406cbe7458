//! The board of one square. Its queen may be written `Q`, `[0]` or just `1`, and so may look like
//! the echo of n or the total. Only the plainest form in the text is counted.

use super::super::denial::Denial;
use super::super::statement::Statement;
use super::*;

pub fn propose(input: Input) -> Option<Proposal> {
    let is_known = input.size == Some(1);
    // In a long text, or beside other queens, a lone `Q` or `[1]` is part of something else.
    let is_long = input.lines.text.len() > 200;
    if !is_known && (is_long || input.sequences.iter().any(|s| s.has_queen && s.len() > 1)) {
        return None;
    }
    let small =
        select(input.sequences, &|s| s.len() == 1 || is_known && (1..=3).contains(&s.len()));
    let small =
        select(&small, &|s| s.numbers().all(|number| number < 2) && s.cells != [Cell::Unset]);
    let mut boards = select(&small, &|s| {
        s.has_queen && !s.in_prose && (is_known || !s.is_lone_word()) && s.style.bracket != CALL
    });
    if boards.iter().any(|s| !s.is_lone_word()) {
        boards.retain(|s| !s.is_lone_word());
    }
    if boards.is_empty() {
        let is_listed = |s: &Sequence| s.outer_list != 0 || s.is_numeric && s.style.bracket != CALL;
        boards = select(&small, &|s| !s.is_bare() && !s.in_prose && is_listed(s));
    }
    let is_empty =
        |s: &Sequence| matches!(*s.cells, [mark @ Cell::Mark(_)] if mark.is_usually_empty());
    let is_bare = boards.is_empty();
    if is_bare && is_known && !denies(input) {
        // Nothing tells several bare numbers apart, so they are one board.
        let is_square = |s: &Sequence| match s.len() {
            1 => s.stands_alone() && !is_empty(s),
            _ => s.is_numeric || !s.is_rule(),
        };
        boards.extend(small.iter().rfind(|s| is_square(s)));
    }
    let mut paste = Paste::new(
        1,
        if is_bare { "a single square, unless its number is a total" } else { "a single square" },
    );
    let board = |s| RawBoard::from_columns(if is_empty(s) { &[] } else { &[0] }, 1);
    let pushed = boards.iter().try_for_each(|s| paste.push(input.place(&[s]), &board(s)));
    proposal(pushed.map(|()| paste), boards, 1, false)
}

/// Beside "No solution", a 1 is the echo of n.
fn denies(input: Input) -> bool {
    let statement =
        |line| Statement::read(input.lines, &mut std::iter::once(input.lines.span(line)));
    (1..=input.lines.count().min(20)).any(|line| statement(line).denial == Denial::Outright)
}

#[cfg(test)]
mod tests {
    use super::super::super::testing::*;

    #[test]
    fn an_echo_a_title_or_a_total_is_not_another_board() {
        for text in [
            "1",
            "0",
            "1\n1\n1",
            "1\n0\n1",
            "Enter n: 1\nSolution 1:\n1\nTotal: 1",
            "  1\n1 Q\n1",
            "[0]\nQ",
            "X",
            "1: 1",
            "row 1 col 1",
        ] {
            let paste = paste_for(text, Some(1));
            assert_eq!(paste.boards.as_bytes(), [0], "{text}");
            assert!(paste.stated.is_none_or(|total| total == 1), "{text}");
        }
    }

    #[test]
    fn a_repeated_or_empty_square_is_read_as_it_is() {
        assert_eq!(boards("[['Q'], ['Q']]"), [[0], [0]]);
        assert_eq!(boards("[['.']]"), [[255]]);
    }

    #[test]
    fn an_echo_is_no_board_if_the_text_says_that_there_is_none() {
        for text in ["1\nNo solution", "Enter n: 1\nNo solution exists"] {
            let paste = paste_for(text, Some(1));
            assert_eq!((paste.len(), paste.possible_totals.len()), (0, 0), "{text}");
        }
    }

    #[test]
    fn a_lone_q_among_unread_boards_is_no_board() {
        assert_eq!(refusal("QQ -- --\n-- -- Q"), (ErrorKind::UnreadBoard, Some(1)));
        assert_eq!(
            refusal(&("Empty Queen Empty Empty\n".repeat(10) + "Q")),
            (ErrorKind::NoBoards, None)
        );
    }
}
