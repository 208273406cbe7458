//! What holds for any boards and any text.

use nqueens::answer::ErrorKind::{
    Abridged, ListLength, RowCount, RowLength, Unclosed, UnreadBoard,
};
use nqueens::answer::check_answer;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{is_safe, naive_solutions, seeded};
use crate::outputs::outputs;
use crate::styles::{Notation, any_style, style};
use crate::{boards, check};

/// Boards of one size. The first uses every column, which shows where columns count from.
/// There are at most three more, since four lists of 0s and 1s can be a matrix.
fn any_boards() -> impl Strategy<Value = Vec<Vec<u8>>> {
    // The sizes from 10 to 16 would spend their time counting solutions.
    prop_oneof![9 => 4..10u8, 1 => Just(17u8)].prop_flat_map(|n| {
        let first = Just(Vec::from_iter(0..n)).prop_shuffle();
        (first, vec(vec(0..n, usize::from(n)), 0..4))
            .prop_map(|(first, rest)| [vec![first], rest].concat())
    })
}

/// Whatever the text, the report's parts agree, or the error names a line that exists.
fn assert_sound(text: &str, n: Option<usize>) {
    match check_answer(text, n) {
        Ok(report) => {
            assert_eq!(
                report.correct + report.invalid_count + report.repeat_count,
                report.boards.len()
            );
            assert!(n.is_none_or(|n| n == report.n));
        }
        Err(error) => assert!(error.line() <= Some(text.split(['\n', '\r']).count()), "{error}"),
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn printed_boards_read_back_the_same(printed in any_boards(), style in style()) {
        let report = check(&style.print(&printed));
        prop_assert_eq!(boards(&report), &printed[..], "{}", style.print(&printed));
        let is_solution = |board: &&Vec<u8>| (0..board.len()).all(|row| is_safe(&board[..row], board[row]));
        prop_assert_eq!(report.correct + report.repeat_count, printed.iter().filter(is_solution).count());
    }

    #[test]
    fn a_board_cut_short_is_never_passed_over(
        notation in select(vec![
            Notation::Strings { quote: "\"", comma: "," },
            Notation::Grid { queen: "Q", empty: ".", gap: "", numbered: false },
            Notation::Grid { queen: "X", empty: "-", gap: " ", numbered: false },
            Notation::Grid { queen: "1", empty: "0", gap: " ", numbered: false },
            Notation::Matrix,
            Notation::Columns { base: 1, brackets: ["", ""], comma: " " },
            Notation::Columns { base: 1, brackets: ["", ""], comma: "" },
            Notation::Pairs { base: 0, brackets: ["", ""] },
            Notation::Algebraic,
            Notation::Fen,
        ]),
        cut: Index,
    ) {
        let printed: Vec<String> = naive_solutions(6).iter().map(|board| notation.print(board)).collect();
        let whole = printed.join("\n");
        prop_assert!(check(&whole).passed);

        // One character alone may be a total, and FEN's last fields are not the board.
        let board = printed[1].trim_end_matches(" w - - 0 1");
        let kept = &board[..2 + cut.index(board.len() - 2)];
        let first_line = whole.lines().count() + 1;
        match check_answer(&format!("{whole}\n{kept}"), None) {
            Ok(report) => {
                let is_fifth_board = report.boards.len() == 5 && !report.complete;
                prop_assert!(is_fifth_board || report.stated.is_some() && !report.passed, "{}", kept);
            }
            Err(error) => {
                let is_about_the_cut = matches!(
                    error.kind(),
                    RowLength { .. } | RowCount { .. } | ListLength { .. } | Unclosed | Abridged | UnreadBoard
                );
                prop_assert!(is_about_the_cut && error.line() >= Some(first_line), "{}: {}", kept, error);
            }
        }
    }

    #[test]
    fn an_answer_that_ends_inside_an_extra_board_never_passes(style in any_style(), cut: Index) {
        // The two extra boards differ in their first and last rows, so the texts differ only there.
        let all = naive_solutions(6);
        let [text, other] = [0, 1].map(|i| style.print(&[&all[..], &all[i..=i]].concat()));
        let [text, other] = [text, other].map(|text| Vec::from_iter(text.chars()));
        let differences = || (0..text.len()).filter(|&i| other.get(i) != Some(&text[i]));
        let (first, last) = (differences().next().unwrap(), differences().next_back().unwrap());
        let kept = String::from_iter(&text[..=first + cut.index(last - first)]);
        prop_assert!(!check_answer(&kept, None).is_ok_and(|report| report.passed), "{}", kept);
    }

    #[test]
    fn an_answer_is_read_rightly_or_refused(
        n in 4..8usize,
        style in any_style(),
        fault in 0..5,
        (at, row, col) in any::<(Index, Index, Index)>(),
    ) {
        let mut printed = naive_solutions(n);
        let at = at.index(printed.len());
        match fault {
            0 => printed[at][row.index(n)] = col.index(n) as u8,
            1 => printed[at].swap(row.index(n), col.index(n)),
            2 => printed.push(printed[at].clone()),
            3 if n > 4 => _ = printed.remove(at),
            _ => {}
        }
        let (text, is_right) = (style.print(&printed), printed == naive_solutions(n));
        match check_answer(&text, None) {
            // A wrong answer with a slot 0 can be as good an answer for n + 1, and the doubt is named.
            Ok(report) if report.n != n => {
                prop_assert!(!is_right && report.reading.contains(&format!("choose n={n}")), "{}", text);
            }
            Ok(report) => {
                prop_assert_eq!(boards(&report), &printed[..], "{}", text);
                prop_assert_eq!(report.stated, style.has_total().then_some(printed.len() as u64));
                prop_assert_eq!(report.passed, is_right);
            }
            Err(error) => prop_assert!(!is_right, "{}\n{}", error, text),
        }
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes in vec(any::<u8>(), 0..100)) {
        assert_sound(&String::from_utf8_lossy(&bytes), None);
    }

    #[test]
    fn jumbled_notation_never_panics(parts in vec(select(&PARTS[..]), 0..40), n in proptest::option::of(1..9usize)) {
        assert_sound(&parts.concat(), n);
    }

    #[test]
    fn mangled_outputs_never_panic(
        text in select(outputs().map(|(_, text)| text).collect::<Vec<_>>()),
        edits in vec((any::<Index>(), 0..6usize, select(&PARTS[..])), 1..6),
    ) {
        let mut text: Vec<char> = text.chars().collect();
        for (at, len, part) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + len), part.chars());
        }
        assert_sound(&String::from_iter(text), None);
    }
}

const PARTS: [&str; 36] = [
    "",
    " ",
    "  ",
    "\n",
    "\n\n",
    ",",
    ";",
    ":",
    "|",
    "[",
    "]",
    "(",
    ")",
    "\"",
    "/",
    "-",
    ".",
    "…",
    "Q",
    "x",
    "#",
    "0",
    "1",
    "2",
    "3",
    "40",
    "-1",
    "a1",
    "z",
    ".Q..",
    "0 1 ",
    "(1,2)",
    "[]",
    "row 1 col ",
    "n=",
    "\0",
];
