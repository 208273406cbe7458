//! Completions, judged by filtering the naive solver's full list.

mod common;

use std::task::Poll;

use common::{naive_solutions, published, seeded};
use nqueens::page::{CompletionFinder, queen_to_take_back};
use nqueens::*;
use proptest::prelude::*;

fn find(position: Position) -> Option<Board> {
    let mut finder = CompletionFinder::new(position);
    loop {
        if let Poll::Ready(board) = finder.poll(&mut Fuel::new(1000)) {
            return board;
        }
    }
}

fn contains(columns: &[u8], queens: &[Square]) -> bool {
    queens.iter().all(|queen| usize::from(columns[queen.row]) == queen.col)
}

#[test]
fn naucks_puzzle_has_its_two_published_completions() {
    let position = Position::new(Size::new(8).unwrap(), &[Square::new(4, 1), Square::new(3, 3)]);
    let completions: Vec<_> = Solutions::new(position.unwrap(), Direction::Forward).collect();
    assert_eq!(
        serde_json::to_value(completions).unwrap(),
        published()["nauck_1850"]["completions"]
    );
}

#[test]
fn completions_are_the_solutions_that_contain_the_queens() {
    let all: Vec<_> = (0..=12).map(naive_solutions).collect();
    let squares = prop::collection::vec((0..99usize, 0..99usize), 0..4);
    proptest!(seeded(400), |(n in 1..=12usize, squares in squares)| {
        let queens: Vec<_> = squares.iter().map(|(row, col)| Square::new(row % n, col % n)).collect();
        let expected: Vec<_> = all[n].iter().filter(|columns| contains(columns, &queens)).collect();
        let position = Position::new(Size::new(n).unwrap(), &queens).unwrap();

        prop_assert_eq!(count_completions(n, &queens), Ok(expected.len() as u64));
        let found = find(position);
        prop_assert_eq!(found.is_some(), !expected.is_empty());
        prop_assert!(found.is_none_or(|board| expected.contains(&&board.columns().to_vec())));
        let mut through = vec![0; n * n];
        for (row, &col) in expected.iter().flat_map(|columns| columns.iter().enumerate()) {
            through[row * n + usize::from(col)] += 1;
        }
        prop_assert_eq!(position.completions_through(), through);
    });
}

#[test]
fn following_hints_solves_the_largest_board() {
    let size = Size::new(32).unwrap();
    let mut queens = vec![Square::new(31, 0), Square::new(15, 15)];
    while queens.len() < 32 {
        let position = Position::new(size, &queens).unwrap();
        queens.push(position.hint(&find(position).unwrap()).unwrap());
    }
    assert_eq!(count_completions(32, &queens), Ok(1));
}

#[test]
fn the_queen_to_take_back_is_one_that_frees_the_board() {
    let size = Size::new(4).unwrap();
    let (corner, good) = (Square::new(0, 0), Square::new(1, 3));
    assert_eq!(queen_to_take_back(size, &[corner, good]), Some((corner, true)));
    let other_corner = Square::new(3, 0);
    assert_eq!(queen_to_take_back(size, &[corner, other_corner]), Some((other_corner, false)));
    assert_eq!(queen_to_take_back(size, &[]), None);
}

#[test]
fn a_square_off_the_board_is_refused() {
    let error = count_completions(8, &[Square::new(8, 0)]).unwrap_err();
    assert_eq!(error.to_string(), "row must be a whole number from 0 to 7, not 8");
}

#[test]
fn the_counts_through_the_squares_of_an_empty_board_are_those_of_every_solution() {
    for n in 1..=9 {
        let mut expected = vec![0; n * n];
        for board in naive_solutions(n) {
            for (row, &col) in board.iter().enumerate() {
                expected[row * n + usize::from(col)] += 1;
            }
        }
        let empty = Position::empty(Size::new(n).unwrap());
        assert_eq!(empty.completions_through(), expected, "n = {n}");
    }
}
