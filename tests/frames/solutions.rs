use nqueens::page::export::{self, Format};
use nqueens::page::{SolutionFinder, SolutionsFrame, SolutionsMove as Move, SolutionsRequest};
use nqueens::{Among, Board, Error, Fuel, Size, Symmetry, solutions};
use proptest::prelude::*;

use crate::common::{naive_solutions, published_count, seeded};
use crate::finish;

/// A finder and the frame that the page would have on show.
struct View {
    finder: SolutionFinder,
    frame: Option<SolutionsFrame>,
    distinct: bool,
}

impl View {
    fn new(n: usize) -> Self {
        Self { finder: SolutionFinder::new(Size::new(n).unwrap()), frame: None, distinct: false }
    }

    fn request(&self, to: Move) -> SolutionsRequest {
        let current = self.frame.as_ref().and_then(|frame| frame.current.as_ref());
        let number = current.and_then(|current| current.number).map(|number| number as u64);
        SolutionsRequest { board: current.map(|c| c.board), number, distinct: self.distinct, to }
    }

    fn send(&mut self, request: &SolutionsRequest) -> Result<&SolutionsFrame, Error> {
        let frame = finish(|fuel| self.finder.poll(request, fuel))?;
        Ok(self.frame.insert(frame))
    }

    fn go(&mut self, to: Move) -> &SolutionsFrame {
        self.send(&self.request(to)).unwrap()
    }

    fn open(&mut self, board: Board) -> &SolutionsFrame {
        let request =
            SolutionsRequest { board: Some(board), number: None, ..self.request(Move::Here) };
        self.send(&request).unwrap()
    }

    fn settle(&mut self) -> &SolutionsFrame {
        while !self.go(Move::More).settled {}
        self.frame.as_ref().unwrap()
    }

    fn shown(&self) -> (Board, Option<u128>) {
        let current = self.frame.as_ref().unwrap().current.as_ref().unwrap();
        (current.board, current.number)
    }
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let one = prop_oneof![
        (-7..8).prop_map(Move::By),
        prop_oneof![Just(-24), Just(24)].prop_map(Move::By),
        (1..300u64).prop_map(Move::Number),
        Just(Move::First),
        Just(Move::More),
    ];
    prop::collection::vec(one, 1..25)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_moves_keep_board_number_and_gallery_in_step(n in prop_oneof![Just(9), Just(13), Just(17)], moves in moves()) {
        let all: Vec<Board> = solutions(n).unwrap().take(1000).collect();
        let page = if n == 9 { 40 } else { 24 };
        let (mut view, mut at) = (View::new(n), 0);
        view.go(Move::First);
        for to in moves {
            at = match to {
                Move::By(steps) => at + i64::from(steps),
                Move::Number(number) => number as i64 - 1,
                Move::First => 0,
                _ => at,
            }
            .clamp(0, all.len() as i64 - 1);
            let frame = view.go(to).clone();
            prop_assert_eq!(view.shown(), (all[at as usize], Some(at as u128 + 1)));
            prop_assert_eq!(frame.is_first, at == 0);
            let start = (at / page * page) as usize;
            prop_assert_eq!(frame.gallery.first_number, Some(start as u128 + 1));
            for (board, expected) in frame.gallery.boards.iter().zip(&all[start..]) {
                prop_assert!(board.is_none_or(|board| board == *expected));
            }
        }
    }
}

#[test]
fn a_full_window_steps_a_page_either_way_with_no_search() {
    let mut view = View::new(20);
    view.go(Move::Number(100));
    assert!(view.settle().gallery.boards.iter().all(Option::is_some));
    for steps in [[1; 24], [-1; 24], [-1; 24]].concat() {
        let request = view.request(Move::By(steps));
        assert!(view.finder.poll(&request, &mut Fuel::new(0)).is_ready());
        view.go(Move::By(steps));
    }
    assert_eq!(view.shown().1, Some(76));
}

#[test]
fn the_last_solution_is_known_to_be_the_last_however_it_is_reached() {
    let last = Symmetry::Mirror.apply(&solutions(28).unwrap().next().unwrap());
    let mut view = View::new(28);
    assert!(view.go(Move::Last).is_last);
    assert!(!view.go(Move::By(-1)).is_last);
    assert!(view.go(Move::By(5)).is_last);
    assert_eq!(view.shown(), (last, None));
    let mut linked = View::new(28);
    linked.open(last);
    assert!(linked.settle().is_last);
    assert!(View::new(20).go(Move::Number(published_count("solutions", 20))).is_last);
}

#[test]
fn a_look_at_the_class_or_at_the_distinct_solutions_keeps_the_number() {
    let mut view = View::new(20);
    let images = view.go(Move::Number(5)).current.clone().unwrap().images;
    let fifth = view.shown();
    for distinct in [true, false] {
        view.distinct = distinct;
        view.go(Move::Here);
        assert_eq!(view.shown(), fifth);
    }
    for image in images.iter().rev() {
        let seen = &view.open(image.board).current.as_ref().unwrap().images;
        assert!(seen.iter().map(|image| image.board).eq(images.iter().map(|image| image.board)));
    }
    view.open(fifth.0);
    assert_eq!(view.shown(), fifth);
}

#[test]
fn numbers_and_boards_out_of_range_are_refused() {
    let refusal = |n, to| {
        let mut view = View::new(n);
        view.send(&view.request(to)).unwrap_err().to_string()
    };
    assert!(refusal(8, Move::Number(93)).contains("from 1 to 92"));
    assert!(refusal(17, Move::Number(1_000_000_000)).contains("from 1 to 95815104"));
    assert!(refusal(3, Move::Number(2)).contains("no solution"));
    assert!(refusal(20, Move::DistinctNumber(2)).contains("from 1 to 16"));
    assert!(View::new(3).go(Move::Number(1)).current.is_none());
}

#[test]
fn hopeless_library_calls_are_refused_with_no_search() {
    assert!(matches!(
        nqueens::solution_at(20, 1 << 40),
        Err(Error::OutOfRange { max: 39_029_188_883, .. })
    ));
    assert!(matches!(nqueens::search_step(19, 1 << 52), Err(Error::OutOfRange { .. })));
}

#[test]
fn the_exported_chunks_join_into_the_whole_answer() {
    let text = |n, among, format| {
        let (mut text, mut after) = (String::new(), None);
        loop {
            let chunk = export::chunk(Size::new(n).unwrap(), among, format, after).unwrap();
            (text, after) = (text + &chunk.text, chunk.last);
            if after.is_none() {
                return text;
            }
        }
    };
    for n in [1, 3, 12] {
        assert_eq!(
            text(n, Among::All, Format::Json),
            serde_json::to_string(&nqueens::solve_n_queens(n).unwrap()).unwrap()
        );
    }
    let [from_zero, from_one] = [0, 1].map(|first| Format::Columns { first });
    assert_eq!(text(4, Among::All, from_zero), "1 3 0 2\n2 0 3 1\n");
    assert_eq!(text(4, Among::All, from_one), "2 4 1 3\n3 1 4 2\n");
    assert_eq!(text(8, Among::All, from_zero).lines().count(), naive_solutions(8).len());
    assert_eq!(text(8, Among::Fundamental, from_zero).lines().count(), 12);
}
