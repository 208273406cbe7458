//! The Count view.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

use wasm_bindgen::prelude::*;

use super::convert::{Js, for_page};
use super::job::{Cache, Job, now_ms};
use crate::page::{Estimate, growth, run_batch, shares};
use crate::{Census, Size, Tally, published};

thread_local! {
    static CENSUS: Cache<usize, Census> = const { Cache::new() };
}

fn census(n: usize) -> Js<Rc<RefCell<Census>>> {
    CENSUS.with(|cache| cache.get(n, || Ok(Census::new(n)?)))
}

/// The jobs of a count, as runs for workers to take in order.
#[wasm_bindgen(js_name = countShares, unchecked_return_type = "{start: number, end: number}[]")]
pub fn count_shares(n: usize) -> Js {
    for_page(&shares(&census(n)?.borrow()))
}

/// Runs some of the jobs from `start` up to `end`.
#[wasm_bindgen(js_name = countBatch, unchecked_return_type = "Batch")]
pub fn count_batch(n: usize, start: usize, end: usize) -> Js {
    for_page(&run_batch(&mut census(n)?.borrow_mut(), start..end, now_ms)?)
}

/// Throws unless these sums over all batches are the published totals.
#[wasm_bindgen(js_name = confirmCount)]
pub fn confirm_count(n: usize, solutions: f64, distinct: f64) -> Js<()> {
    let sum = Tally { solutions: solutions as u64, fixed: (8.0 * distinct) as u64 };
    census(n)?.borrow().confirm(sum)?;
    Ok(())
}

/// About how many milliseconds the count takes on one thread.
#[wasm_bindgen(js_name = estimateCount, unchecked_return_type = "JobOf<number>")]
pub fn estimate_count(n: usize) -> Js<Job> {
    let mut estimate = Estimate::new(n)?;
    Ok(Job::new(move |_, _| {
        estimate.sample(now_ms).map_or(Poll::Pending, |ms| Poll::Ready(Ok(ms.into())))
    }))
}

/// About how many milliseconds the textbook search takes.
#[wasm_bindgen(js_name = estimateSearch)]
pub fn estimate_search(n: usize) -> Js<f64> {
    Ok(growth::estimate_search_ms(Size::new(n)?, now_ms))
}

/// The published numbers of solutions and of distinct solutions.
#[wasm_bindgen(js_name = publishedTotals, unchecked_return_type = "(bigint | undefined)[]")]
pub fn published_totals(n: usize) -> Js {
    let size = Size::new(n)?;
    for_page(&[published::solutions(size), published::fundamental(size)].map(|t| t.map(u128::from)))
}

/// How each idea shrinks the work.
#[wasm_bindgen(unchecked_return_type = "Costs")]
pub fn costs(n: usize) -> Js {
    for_page(&growth::Costs::new(Size::new(n)?)?)
}

/// The nodes at each level of the search tree.
#[wasm_bindgen(unchecked_return_type = "JobOf<Levels>")]
pub fn levels(n: usize) -> Js<Job> {
    let mut levels = growth::levels(Size::new(n)?);
    Ok(Job::new(move |fuel, _| levels(fuel).map(|levels| for_page(&levels?))))
}
