//! A matrix of 0 and 1 is one board, however small it is and wherever its queens stand.

use nqueens::{Square, check_answer};

/// Asserts that the matrix with these bits is read as the board with these queens.
fn assert_read(n: usize, bits: u32, gap: &str, given: Option<usize>) {
    let has_queen = |row: usize, col: usize| bits >> (row * n + col) & 1 == 1;
    let draw = |row| Vec::from_iter((0..n).map(|col| if has_queen(row, col) { "1" } else { "0" }));
    let text = Vec::from_iter((0..n).map(|row| draw(row).join(gap))).join("\n");
    let squares = (0..n * n).map(|at| Square::new(at / n, at % n));
    let queens = Vec::from_iter(squares.filter(|square| has_queen(square.row, square.col)));

    let report = check_answer(&text, given).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!((report.n, report.boards.len()), (n, 1), "{text}");
    assert_eq!(report.invalid[0].queens, queens, "{text}");
}

#[test]
fn every_matrix_for_n_3_is_one_board() {
    // With a single 0 in every row, 0 is the mark unlike the others, and so the queen.
    let has_one_zero = |bits: u32, row: u32| (bits >> (3 * row) & 0b111).count_ones() == 2;
    for bits in (1..1 << 9).filter(|&bits| !(0..3).all(|row| has_one_zero(bits, row))) {
        for gap in [" ", ", ", ""] {
            assert_read(3, bits, gap, Some(3));
            assert_read(3, bits, gap, None);
        }
    }
}

#[test]
fn a_matrix_for_n_2_is_one_board_unless_a_search_prints_it_as_lists() {
    // `0 1` and `1 0` with no test of the diagonals; `0 0` and `1 1` with none of the columns.
    let lists = [0b0110, 0b1100];
    for bits in (1..1 << 4).filter(|bits| !lists.contains(bits)) {
        assert_read(2, bits, " ", Some(2));
    }
    assert_eq!(check_answer("0 1\n1 0", Some(2)).unwrap().boards.len(), 2);
}

#[test]
fn a_matrix_with_one_queen_is_one_board() {
    for at in 0..16 {
        for gap in [" ", ""] {
            assert_read(4, 1 << at, gap, Some(4));
        }
    }
}
