//! What the Rust tests judge the engine by: a naive solver and the published figures.
#![allow(dead_code)] // Each test file uses its own part.

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Whether a queen in the next row, at `col`, is safe from those above.
pub fn is_safe(above: &[u8], col: u8) -> bool {
    above
        .iter()
        .enumerate()
        .all(|(row, &other)| other != col && usize::from(other.abs_diff(col)) != above.len() - row)
}

/// Every solution, in order, with no bit tricks and no code shared with the engine.
pub fn naive_solutions(n: usize) -> Vec<Vec<u8>> {
    (0..n).fold(vec![vec![]], |boards, _| {
        let extend = |above: Vec<u8>| {
            let safe: Vec<u8> = (0..n as u8).filter(|&col| is_safe(&above, col)).collect();
            safe.into_iter().map(move |col| [&above[..], &[col]].concat())
        };
        boards.into_iter().flat_map(extend).collect()
    })
}

/// All of `reference/published.json`.
pub fn published() -> Value {
    serde_json::from_str(include_str!("../reference/published.json")).unwrap()
}

/// One published count, such as `("solutions", 8)`.
pub fn published_count(table: &str, n: usize) -> u64 {
    published()[table]["by_n"][n.to_string()].as_str().unwrap().parse().unwrap()
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1848), failure_persistence: None, ..Config::default() }
}
