//! The answer is for the n that the text states.

use nqueens::answer::ErrorKind::SizeDiffers;

use crate::{check, refusal};

/// Both are the whole answer for n = 4.
const ANSWERS: [&str; 2] =
    ["[1, 3, 0, 2]\n[2, 0, 3, 1]", ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q.."];

#[test]
fn a_stated_n_that_differs_from_the_boards_is_a_doubt() {
    for line in [
        "n = #",
        "Enter the number of queens: #",
        "Enter a number: #",
        "Input: #",
        "Board size: #",
        "Solving the #-queens problem",
        "Solutions for a #x# board:",
        "solveNQueens(#)",
        "$ python queens.py #",
        "Anzahl der Damen: #",
        "请输入皇后个数：#",
    ] {
        for answer in ANSWERS {
            let text = |n: &str| format!("{}\n{answer}", line.replace('#', n));
            assert!(check(&text("4")).passed, "{line}");
            for given in [None, Some(4)] {
                let doubt = (SizeDiffers { n: 4, stated: 8 }, Some(1));
                assert_eq!(refusal(&text("8"), given), doubt, "{line}");
            }
        }
    }
}

#[test]
fn a_given_n_is_in_doubt_if_a_text_without_boards_states_another() {
    let doubt = (SizeDiffers { n: 3, stated: 8 }, Some(1));
    assert_eq!(refusal("Enter n: 8\nNo solution", Some(3)), doubt);
}

#[test]
fn other_sizes_do_no_harm_if_they_are_less_sure_or_are_no_n() {
    // `@` stands for the answer.
    for text in [
        "8 Queens solver\nEnter n: 4\n@",
        "8 Queens solver\n4\n@",
        "Enter n: 3\nToo small\nEnter n: 4\n@",
        "Enter choice: 1\n@",
        "Enter the size of the board (e.g. 8 for 8x8):\n@",
        "No solutions for n = 3\n@",
        "The board must be at least 2x2\n@",
        "C:\\8-queens> python 8-queens.py\n@",
        "~/cs101/8queens$ ./a.out\n@",
        "@\n26 queens placed",
        "@\nMax queue size: 12",
        "@\nResult size: 2",
        "@\nEnter 5 to run again: 3",
    ] {
        for answer in ANSWERS {
            assert!(check(&text.replace('@', answer)).passed, "{text}");
        }
    }
}
