//! Counting solutions, and the nodes of the search tree.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{self, Js, plain};
use super::job::{Deadline, Job};
use crate::{LevelCount, MAX_COUNTED};

/// The number of solutions.
#[wasm_bindgen(js_name = totalNQueens)]
pub fn total_n_queens(n: JsValue) -> Js<f64> {
    Ok(crate::total_n_queens(convert::n_up_to(&n, MAX_COUNTED)?)? as f64)
}

/// The number of solutions up to symmetry.
#[wasm_bindgen(js_name = countFundamental)]
pub fn count_fundamental(n: JsValue) -> Js<f64> {
    Ok(crate::count_fundamental(convert::n_up_to(&n, MAX_COUNTED)?)? as f64)
}

/// A job that returns the nodes at each level of the search tree.
#[wasm_bindgen(js_name = countLevels)]
pub fn count_levels(n: JsValue) -> Js<Job> {
    let mut count = LevelCount::new(convert::size(&n)?);
    Ok(Job::new(move |fuel, _| count.poll(fuel).map(|levels| plain(&levels))))
}

/// An estimate of the nodes at each level, from this many random walks.
#[wasm_bindgen(js_name = estimateLevels)]
pub fn estimate_levels(n: JsValue, walks: u32) -> Js<Vec<f64>> {
    Ok(crate::estimate_levels(convert::size(&n)?, walks))
}

/// A count, as numbered jobs.
#[wasm_bindgen]
pub struct Census(crate::Census);

#[derive(Serialize)]
struct Batch {
    next: usize,
    solutions: u64,
    fixed: u64,
}

#[wasm_bindgen]
impl Census {
    /// Plans the jobs.
    #[wasm_bindgen(constructor)]
    pub fn new(n: JsValue) -> Js<Census> {
        Ok(Self(crate::Census::new(convert::n_up_to(&n, MAX_COUNTED)?)?))
    }

    /// How many jobs there are.
    pub fn jobs(&self) -> usize {
        self.0.jobs()
    }

    /// Runs the jobs from `start`, until `end` or for about `ms`. Returns
    /// their summed tallies, and the first job that was not run.
    pub fn run(&mut self, start: usize, end: usize, ms: f64) -> Js {
        let deadline = Deadline::after(ms)?;
        let mut batch = Batch { next: start, solutions: 0, fixed: 0 };
        while batch.next < end && (batch.next == start || !deadline.has_passed()) {
            let tally = self.0.run(batch.next)?;
            batch.next += 1;
            batch.solutions += tally.solutions;
            batch.fixed += tally.fixed;
        }
        plain(&batch)
    }
}
