//! The fast counter, judged by plain backtracking and the published totals.

mod common;

use common::published_count;
use nqueens::page::{Estimate, shares};
use nqueens::*;

#[test]
fn totals_match_plain_backtracking() {
    for n in 1..=13 {
        assert_eq!(total_n_queens(n).unwrap(), solutions(n).unwrap().count() as u64, "n = {n}");
    }
}

#[test]
fn totals_and_fundamental_counts_are_the_published_ones() {
    for n in 1..=17 {
        assert_eq!(total_n_queens(n).unwrap(), published_count("solutions", n), "n = {n}");
        assert_eq!(count_fundamental(n).unwrap(), published_count("fundamental", n), "n = {n}");
    }
}

#[test]
fn jobs_give_the_same_total_in_any_order() {
    let mut census = Census::new(13).unwrap();
    let (evens, odds) = ((0..census.jobs()).step_by(2), (1..census.jobs()).step_by(2).rev());
    let total: u64 = evens.chain(odds).map(|job| census.run(job).unwrap().solutions).sum();
    assert_eq!(total, published_count("solutions", 13));
    assert!(census.run(census.jobs()).is_err());
}

#[test]
fn the_last_jobs_count_the_published_self_symmetric_solutions() {
    for n in [12, 17, 20] {
        let mut census = Census::new(n).unwrap();
        let jobs = census.jobs() - n * n..census.jobs();
        let fixed: u64 = jobs.map(|job| census.run(job).unwrap().fixed).sum();
        let quarter_turns = 2 * published_count("fixed_by_quarter_turn", n);
        assert_eq!(fixed, published_count("fixed_by_half_turn", n) + quarter_turns, "n = {n}");
    }
}

/// From n = 18 the fillings are split into classes.
#[test]
fn the_smallest_board_that_is_split_has_the_published_total() {
    assert_eq!(total_n_queens(18), Ok(published_count("solutions", 18)));
}

#[test]
fn sizes_past_the_limit_are_refused() {
    assert!(matches!(total_n_queens(23), Err(Error::OutOfRange { min: 1, max: 22, .. })));
    assert!(matches!(count_fundamental(0), Err(Error::OutOfRange { min: 1, max: 22, .. })));
}

#[test]
fn shares_hold_every_job_once() {
    for n in 1..=MAX_COUNTED {
        let census = Census::new(n).unwrap();
        assert!(shares(&census).len() <= 400, "n = {n}");
        let mut jobs: Vec<_> = shares(&census).into_iter().flatten().collect();
        jobs.sort_unstable();
        assert!(jobs.into_iter().eq(0..census.jobs()), "n = {n}");
    }
}

#[test]
fn an_estimate_is_the_time_of_a_job_for_each_job() {
    // By this clock, every job takes a millisecond.
    let now = std::cell::Cell::new(0.0);
    let mut estimate = Estimate::new(16).unwrap();
    let ms = (0..1000).find_map(|_| estimate.sample(|| now.replace(now.get() + 1.0)));
    let jobs = Census::new(16).unwrap().jobs() - 16 * 16;
    assert_eq!(ms, Some(jobs as f64));
}

#[test]
fn an_estimate_ends_even_if_the_clock_stands_still() {
    for n in 1..=8 {
        let mut estimate = Estimate::new(n).unwrap();
        assert_eq!((0..2000).find_map(|_| estimate.sample(|| 0.0)), Some(0.0), "n = {n}");
    }
}

#[test]
fn a_sum_that_is_not_the_published_total_is_a_miscount() {
    let census = Census::new(8).unwrap();
    let confirm = |solutions, fixed| census.confirm(Tally { solutions, fixed });
    assert_eq!(confirm(92, 96), Ok(Tally { solutions: 92, fixed: 96 }));
    assert_eq!(confirm(558, 96), Err(Error::Miscount { n: 8, what: "solutions" }));
    for fixed in [88, 95, 97, 104] {
        assert_eq!(confirm(92, fixed), Err(Error::Miscount { n: 8, what: "distinct solutions" }));
    }
}
