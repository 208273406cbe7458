//! What a label says does not matter: only whether it is the same as another.

use nqueens::answer::ErrorKind;
use nqueens::check_answer;

use crate::{boards, check, refusal};

/// Every word of two or three of these letters. None of them means anything to the reader.
fn labels() -> impl Iterator<Item = String> {
    let letters = || "bcfghjkpvz".chars();
    let pairs = letters().flat_map(move |a| letters().map(move |b| format!("{a}{b}")));
    pairs.clone().chain(pairs.flat_map(move |pair| letters().map(move |c| format!("{pair}{c}"))))
}

#[test]
fn a_list_under_any_other_label_is_not_one_of_the_boards() {
    for label in labels() {
        let text = format!("next: [1, 3, 0, 2]\nnext: [2, 0, 3, 1]\n{label}: [0, 1, 2, 3]");
        assert_eq!(refusal(&text, None), (ErrorKind::OddBoard, Some(3)), "{text}");
    }
}

#[test]
fn two_numbers_with_any_other_word_between_them_are_not_one_of_the_squares() {
    let board = "row 0 col 1\nrow 1 col 3\nrow 2 col 0\nrow 3 col 2";
    for label in labels() {
        let text = format!("{board}\nstep 2 {label} 2");
        assert_eq!(boards(&check(&text)), [[1, 3, 0, 2]], "{text}");
    }
}

#[test]
fn a_line_with_any_other_word_is_not_one_of_the_titles() {
    for label in labels() {
        let text = format!("cb 1\n2 4 1 3\ncb 2\n3 1 4 2\n{label} 3");
        assert_eq!(check_answer(&text, None).is_ok(), label != "cb", "{text}");
    }
}
