//! What cannot be read is refused, with its cause and its line.

use nqueens::answer::ErrorKind::{self, *};
use nqueens::answer::{MAX_BYTES, check_answer};

fn refusal(text: &str, n: Option<usize>) -> Result<String, (ErrorKind, Option<usize>)> {
    let result = check_answer(text, n).map(|report| report.reading);
    result.map_err(|error| (error.kind().clone(), error.line()))
}

#[test]
fn a_malformed_board_is_named_by_its_line() {
    let grid = ".Q..\n...Q\nQ...\n..Q.\n\n";
    let matrix = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n";
    let cases: &[(&str, ErrorKind, usize)] = &[
        (&format!("{grid}..Q.\nQ..."), RowCount { n: 4, found: 2 }, 6),
        (&format!("{grid}.."), RowLength { n: 4, found: 2 }, 6),
        (&format!("{matrix}0 0"), RowLength { n: 4, found: 2 }, 6),
        (&format!("..Q.\nQ...\n...Q\n\n{grid}"), RowCount { n: 4, found: 3 }, 1),
        (&format!("{grid}..Q.\nQ..\n...Q\n.Q.."), RowLength { n: 4, found: 3 }, 7),
        (&format!("{grid}..Q.\nQ.?.\n...Q\n.Q.."), Stray, 7),
        (&format!("{grid}..Q.\nQ.x.\n...Q\n.Q.."), Stray, 7),
        (&format!("{matrix}0 0 1 0\n1 0 z 0\n0 0 0 1\n0 1 0 0"), Stray, 7),
        (&format!("{grid}Q....\n..Q..\n....Q\n.Q...\n...Q."), MixedSizes { n: 5, found: 4 }, 1),
        (&format!("{grid}[0, 2, 3, 1]"), PrintingsDiffer, 6),
        (&format!("{grid}..."), Abridged, 6),
        ("[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],\n[\"..Q.\"", Unclosed, 2),
        ("[[.Q.., ...Q, Q..., ..Q.],\n[..Q., Q..., ...Q]]", RowCount { n: 4, found: 3 }, 2),
        ("[[1, 3, 0, 2],\n[2, 0, 3, 1]", Unclosed, 1),
        ("[[1, 3, 0, 2],\n... 91 more items\n]", Abridged, 2),
        ("[[1, 3, 0, 2],\n[2, 0 [truncated]", Abridged, 2),
        ("1 3 0 2\n2 0... (5 more lines)", Abridged, 2),
        (&format!("{grid}..Q.\nQ...\nOutput is truncated."), Abridged, 8),
        (&format!("Output truncated to the last 5 lines\n{grid}"), Abridged, 1),
        (&format!("{grid}error: file truncated"), Crashed, 6),
        ("[[1, 3, 0, 2],\n[]]", EmptyAmongBoards, 2),
        ("[[1, 3, 0, 2],\n[2, 0, 3, 1],\n[0]]", MixedSizes { n: 4, found: 1 }, 3),
        ("[[1, 3, 0, 2],\nnull]", EmptyAmongBoards, 2),
        ("[1, 3, 0, 2]\n[2, some words, 3, 1]", Stray, 2),
        ("[1, 3, 0, 2]\n[2, 0, *, 3, 1]", Stray, 2),
        ("[[.Q.., ...Q, Q..., ..Q.],\n[abcd, abcd, abcd, abcd]]", Stray, 2),
        ("found 1 3 0 2\nfound 2 z 3 1", Stray, 2),
        ("[[1, 3, 0, 2], [\nz,\n0,\n3,\n1]]", Stray, 2),
        ("15863724\n168", ListLength { n: 8, found: 3 }, 2),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 2 0", Stray, 4),
        ("1 3 0 2\n2 0 3", ListLength { n: 4, found: 3 }, 2),
        ("1 3 0 2\n2 0 z 1", Stray, 2),
        ("1 3 0 2\n2 0 3 1z", ListLength { n: 4, found: 3 }, 2),
        ("Board 1: 2 4 1 3\nBoard 2: 3 1", ListLength { n: 4, found: 2 }, 2),
        ("15863724\n16837425\n1746", ListLength { n: 8, found: 4 }, 3),
        ("15863724\n1683x425\n17468253", Stray, 2),
        ("[1, 3, 0, 2]\n[3, 1, 4, 2]", MixedCounting, 2),
        ("[1, 3, 0, 7]", OffBoard { n: 4 }, 1),
        (
            "[(0,1), (1,3), (2,0), (3,2)]\n[(0,2), (1,0), (2), (3,1)]",
            ListLength { n: 2, found: 1 },
            2,
        ),
        ("b4 d3 a2 c1\nc4 a3 d2 b9", OffBoard { n: 4 }, 2),
        ("3Q4/6Q1/2Q5/7Q", RowCount { n: 8, found: 4 }, 1),
        ("1Q2/3Q/Q3/2K1", Stray, 1),
        (".Q…\n…Q…\n…Q\nQ…\n…Q…\n…Q.", UnclearColumn, 2),
        (".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.", SideBySide, 1),
        (&format!("Q{}", ".".repeat(32)), TooWide, 1),
        (&"[".repeat(100_000), TooDeep, 1),
    ];
    let wrong: Vec<String> = cases
        .iter()
        .filter(|(text, cause, line)| refusal(text, None) != Err((cause.clone(), Some(*line))))
        .map(|(text, cause, _)| format!("{text:.80}: {:?}, not {cause:?}", refusal(text, None)))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_text_without_boards_or_without_a_size_says_so() {
    for text in ["", " \n", "Hello, world"] {
        assert_eq!(refusal(text, None), Err((NoBoards, None)), "{text}");
    }
    assert_eq!(refusal("[]", None), Err((SizeNeeded, None)));
    assert_eq!(refusal("92", None), Err((SizeNeeded, None)));
    assert_eq!(refusal("n=2: []\nn=3", None), Err((SeveralSizes, Some(2))));
    assert_eq!(refusal("[[], []]", None), Err((EmptyBoards, None)));
}

#[test]
fn a_given_size_must_agree_with_the_text() {
    for text in ["2 4 1 3", ".Q..\n...Q\nQ...\n..Q.", "a2 b4 c1 d3", "[(0,1), (1,3), (2,0), (3,2)]"]
    {
        assert_eq!(
            refusal(text, Some(8)),
            Err((WrongSize { given: 8, found: 4 }, Some(1))),
            "{text}"
        );
    }
}

#[test]
fn a_size_out_of_range_is_the_fault_of_the_argument() {
    for n in [0, 33] {
        let error = check_answer("Q", Some(n)).unwrap_err();
        assert!(error.is_out_of_range() && error.to_string().contains("from 1 to 32"), "{error}");
    }
    assert!(!check_answer("", None).unwrap_err().is_out_of_range());
}

#[test]
fn too_much_text_is_refused() {
    let text = " ".repeat(MAX_BYTES + 1);
    assert_eq!(refusal(&text, None), Err((TooLong, None)));
}

#[test]
fn a_text_may_not_expand_beyond_any_real_answer() {
    for text in ["[]".repeat(600_000), "a1\n\nb1\n\n\n".repeat(400_000).replace("b1", "[a1 b1]")] {
        assert_eq!(refusal(&text, Some(32)), Err((TooManyBoards, None)));
    }
}

#[test]
fn the_most_squares_and_one_long_row_are_refused_without_a_panic() {
    let text = "a1b2c3d4 ".repeat(1_390_000) + "\n" + &".Q".repeat(4_200_000);
    assert!(refusal(&text, None).is_err());
}

#[test]
fn advice_is_given_only_with_evidence() {
    let message = |text| check_answer(text, None).unwrap_err().to_string();
    assert!(message("1 3 0 2\n2 0 3").contains("copied whole"));
    assert!(!message("1 3 0 2\n2 0 3\n1 3 0 2").contains("copied whole"));
    assert!(message("[[1, 3, 0, 2], [0, 2, 4, 1, 3]]").contains("global"));
    assert!(!message("[[1, 3, 0, 2]]\n[[0, 2, 4, 1, 3]]").contains("global"));
}

#[test]
fn a_labelled_list_beside_right_boards_is_not_called_a_wrong_board() {
    let boards = "[1, 3, 0, 2]\n[2, 0, 3, 1]";
    for debug in ["cols = {0, 1, 2, 3}", "cols: [0, 1, 2, 3]", "used = [0, 0, 0, 0]"] {
        assert_eq!(refusal(&format!("{debug}\n{boards}"), None), Err((OddBoard, Some(1))));
        assert_eq!(refusal(&format!("{boards}\n{debug}"), None), Err((OddBoard, Some(3))));
    }
}
