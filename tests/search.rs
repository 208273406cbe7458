//! The steps of the search, judged by a naive recursive trace and published figures.

mod common;

use std::task::Poll;

use common::{is_safe, published, published_count, seeded};
use nqueens::Direction::{Backward, Forward};
use nqueens::page::{Goal, LevelCount, Seek, Sizes, estimate_levels};
use nqueens::*;
use proptest::prelude::*;

/// Kind, square, queens, and the tested, placed and found counters.
type Record = (Kind, Option<Square>, Vec<u8>, [u64; 3]);

fn record(moment: &Moment) -> Record {
    let counters = [moment.tested(), moment.placed(), moment.found()];
    (moment.kind(), moment.square(), moment.board().to_vec(), counters)
}

fn naive_trace(n: usize) -> Vec<Record> {
    fn log(trace: &mut Vec<Record>, kind: Kind, square: Option<Square>, queens: &[u8]) {
        let [mut tested, mut placed, mut found] = trace.last().map_or([0; 3], |last| last.3);
        tested += u64::from(matches!(kind, Kind::Place | Kind::Reject));
        placed += u64::from(kind == Kind::Place);
        found += u64::from(kind == Kind::Solution);
        trace.push((kind, square, queens.to_vec(), [tested, placed, found]));
    }
    fn search(n: usize, queens: &[u8], trace: &mut Vec<Record>) {
        if queens.len() == n {
            return log(trace, Kind::Solution, None, queens);
        }
        for col in 0..n as u8 {
            let square = Some(Square::new(queens.len(), col.into()));
            if is_safe(queens, col) {
                let longer = [queens, &[col]].concat();
                log(trace, Kind::Place, square, &longer);
                search(n, &longer, trace);
                log(trace, Kind::Remove, square, queens);
            } else {
                log(trace, Kind::Reject, square, queens);
            }
        }
    }
    let mut trace = Vec::new();
    log(&mut trace, Kind::Start, None, &[]);
    search(n, &[], &mut trace);
    trace
}

fn seek(n: usize, goal: Goal) -> Seek {
    let size = Size::new(n).unwrap();
    let (mut seek, mut sizes) = (Seek::new(size, goal), Sizes::new(size));
    while seek.poll(&mut sizes, &mut Fuel::new(50)).is_pending() {}
    seek
}

#[test]
fn every_step_is_the_same_forwards_backwards_and_by_a_jump() {
    for n in 1..=7 {
        let trace = naive_trace(n);
        let mut moment = Moment::start(Size::new(n).unwrap());
        for (step, expected) in (0..).zip(&trace) {
            assert_eq!((moment.step(), &record(&moment)), (step, expected));
            assert_eq!(search_step(n, step).as_ref(), Ok(&moment));
            assert_eq!(moment.advance(Forward), step + 1 < trace.len() as u64);
        }
        for step in (0..trace.len() as u64).rev() {
            assert_eq!(search_step(n, step).as_ref(), Ok(&moment));
            assert_eq!(moment.advance(Backward), step > 0);
        }
    }
}

/// These boards are too large to trace, and their seeks skip subtrees of every size.
#[test]
fn a_seek_on_a_large_board_arrives_at_the_moment_that_single_steps_do() {
    for n in [12, 16, 21, 27, 30, 32] {
        let mut moment = Moment::start(Size::new(n).unwrap());
        for _ in 0..8 {
            for _ in 0..1_234_567 {
                moment.advance(Forward);
            }
            assert_eq!(seek(n, Goal::Step(moment.step())).moment(), &moment);
            moment.advance_to(Forward, |kind| kind == Kind::Place);
            assert_eq!(seek(n, Goal::Enter(moment.board().to_vec())).moment(), &moment);
            let mut left = moment.clone();
            while left.board().len() >= moment.board().len() {
                left.advance(Forward);
            }
            assert_eq!(seek(n, Goal::skip_from(&moment, Forward)).moment(), &left);
        }
    }
}

#[test]
fn the_first_solutions_of_the_largest_boards_have_the_counters_of_plain_backtracking() {
    /// Adds the squares tested and the queens placed to `counters`.
    fn solve(n: usize, [columns, down, up]: [u64; 3], counters: &mut [u64; 2]) -> bool {
        let mut free = !(columns | down | up) & ((1 << n) - 1);
        while free != 0 {
            let queen = 1 << free.trailing_zeros();
            free ^= queen;
            counters[1] += 1;
            if solve(n, [columns | queen, (down | queen) << 1, (up | queen) >> 1], counters) {
                counters[0] += u64::from(queen.ilog2()) + 1;
                return true;
            }
        }
        let is_full = columns.count_ones() as usize == n;
        counters[0] += if is_full { 0 } else { n as u64 };
        is_full
    }
    for n in [30, 32] {
        let mut counters = [0; 2];
        assert!(solve(n, [0; 3], &mut counters));
        let [tested, placed] = counters;
        let removed = placed - n as u64;
        let moment = seek(n, Goal::Solution(1)).moment().clone();
        assert_eq!(record(&moment).3, [tested, placed, 1], "n = {n}");
        assert_eq!(moment.step(), tested + removed + 1, "n = {n}");
    }
}

#[test]
fn eight_queens_take_wirths_numbers_of_tests() {
    let wirth = &published()["wirth_1971"];
    assert_eq!(search_step(8, 982).unwrap().tested(), wirth["squares_tested_to_first_solution"]);
    assert_eq!(search_step(8, 17_868).unwrap().tested(), wirth["squares_tested"]);
    assert!(matches!(search_step(8, 17_869), Err(Error::OutOfRange { max: 17_868, .. })));
}

#[test]
fn tests_to_the_first_solution_are_the_published_ones() {
    for n in (1..=20).chain([32]) {
        let size = Size::new(n).unwrap();
        let mut seek = Seek::new(size, Goal::Solution(1));
        let met = seek.poll(&mut Sizes::new(size), &mut Fuel::new(u64::MAX));
        assert_eq!(met, Poll::Ready(n != 2 && n != 3));
        assert_eq!(seek.moment().tested(), published_count("squares_tested_to_first_solution", n));
    }
}

#[test]
fn whole_trees_have_the_published_sizes() {
    for n in 1..=14 {
        let end = seek(n, Goal::Leave(vec![]));
        assert_eq!(end.moment().placed() + 1, published_count("tree_nodes", n));
        assert_eq!(end.moment().found(), published_count("solutions", n));
    }
}

#[test]
fn nodes_per_level_are_the_published_ones() {
    for n in 1..=12 {
        let Poll::Ready(levels) =
            LevelCount::new(Size::new(n).unwrap()).poll(&mut Fuel::new(u64::MAX))
        else {
            panic!("unlimited fuel ran out");
        };
        let expected = &published()["tree_nodes_per_level"]["by_n"][n.to_string()];
        assert_eq!(&serde_json::to_value(levels).unwrap(), expected);
    }
}

#[test]
fn estimated_levels_are_close_to_the_published_ones() {
    let exact = &published()["tree_nodes_per_level"]["by_n"]["16"];
    for (level, estimate) in estimate_levels(Size::new(16).unwrap(), 100_000).iter().enumerate() {
        let ratio = estimate / exact[level].as_f64().unwrap();
        assert!((0.9..1.1).contains(&ratio), "level {level} is off by a factor of {ratio}");
    }
}

#[test]
fn moves_by_meaning_land_where_the_naive_trace_says() {
    let trace = naive_trace(6);
    let last = trace.len() - 1;
    for (step, (kind, _, queens, _)) in trace.iter().enumerate() {
        let moment = search_step(6, step as u64).unwrap();
        let landing = |goal| seek(6, goal).moment().step() as usize;
        let after = |wanted: &dyn Fn(&Record) -> bool| {
            (step + 1..=last).find(|&i| wanted(&trace[i])).unwrap_or(last)
        };
        let before =
            |wanted: &dyn Fn(&Record) -> bool| (0..step).rfind(|&i| wanted(&trace[i])).unwrap_or(0);

        assert_eq!(
            landing(Goal::solution_from(&moment, Forward)),
            after(&|r| r.0 == Kind::Solution)
        );
        assert_eq!(
            landing(Goal::solution_from(&moment, Backward)),
            before(&|r| r.0 == Kind::Solution)
        );
        assert_eq!(
            landing(Goal::skip_from(&moment, Forward)),
            after(&|r| r.2.len() < queens.len())
        );
        let depth =
            queens.len() + usize::from(*kind == Kind::Remove) - usize::from(*kind == Kind::Place);
        let entry = before(&|r| r.0 == Kind::Place && r.2.len() == depth);
        assert_eq!(landing(Goal::skip_from(&moment, Backward)), entry);
    }
}

#[test]
fn finished_branches_account_for_everything_the_search_has_done() {
    proptest!(seeded(30), |(n in 8..=20usize, step in 0..17_000u64, scale in 1..200u64)| {
        let seek = seek(n, Goal::Step(if n < 12 { step } else { step * scale }));
        let finished: Vec<_> = seek.branches().concat().iter().filter_map(|branch| branch.finished).collect();
        let moment = seek.moment();
        let nodes: u64 = finished.iter().map(|subtree| subtree.nodes).sum();
        prop_assert_eq!(nodes + moment.board().len() as u64, moment.placed());
        let solutions: u64 = finished.iter().map(|subtree| subtree.solutions).sum();
        prop_assert_eq!(solutions + u64::from(moment.kind() == Kind::Solution), moment.found());
    });
}
