//! Runs part of a share of a count, for a worker that must answer within a time.

use std::ops::Range;

use serde::Serialize;

use super::Census;
use crate::Error;

/// A batch ends with the first job that takes it past this time.
const BATCH_MS: f64 = 40.0;
/// No job takes this long. A batch that seems to was frozen with its tab.
const LONGEST_MS: f64 = 500.0;

/// What some jobs found.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Batch {
    /// The first job that was not run.
    pub next: usize,
    pub solutions: u64,
    /// In eighths, which a float adds up exactly. The sum over all jobs is whole.
    pub distinct: f64,
    /// The time spent counting.
    pub ms: f64,
}

/// Runs at least the first of these jobs.
pub fn run_batch(
    census: &mut Census,
    jobs: Range<usize>,
    now_ms: impl Fn() -> f64,
) -> Result<Batch, Error> {
    let (mut batch, start) = (Batch { next: jobs.start, ..Batch::default() }, now_ms());
    while batch.next < jobs.end && batch.ms < BATCH_MS {
        let tally = census.run(batch.next)?;
        batch.next += 1;
        batch.solutions += tally.solutions;
        batch.distinct += tally.fixed as f64 / 8.0;
        batch.ms = now_ms() - start;
    }
    if batch.ms > LONGEST_MS {
        batch.ms = BATCH_MS;
    }
    Ok(batch)
}
