//! Estimates how long a count takes on this machine, by timing jobs from all over it.

use super::{Counter, MAX_COUNTED};
use crate::{Error, Size};

/// Sampling ends after this long, or this many samples.
const SAMPLING_MS: f64 = 500.0;
const MAX_SAMPLES: u32 = 1024;
/// The first samples are thrown away: a browser is still optimising the code.
const WARM_UP_MS: f64 = 50.0;

/// The time of a count, from a sample of its jobs.
pub struct Estimate {
    counter: Counter,
    taken: u32,
    spent_ms: f64,
    /// How many samples are kept, and their time.
    kept: u32,
    kept_ms: f64,
}

impl Estimate {
    /// Prepares to estimate the count for an n up to [`MAX_COUNTED`].
    pub fn new(n: usize) -> Result<Self, Error> {
        let counter = Counter::new(Size::at_most(n, MAX_COUNTED)?);
        Ok(Self { counter, taken: 0, spent_ms: 0.0, kept: 0, kept_ms: 0.0 })
    }

    /// Takes one more sample. After about half a second in all, at most, returns
    /// the milliseconds that the whole count takes on one thread.
    pub fn sample(&mut self, now_ms: impl Fn() -> f64) -> Option<f64> {
        let jobs = self.counter.jobs();
        self.taken += 1;
        // The fractional parts of an irrational's multiples are evenly spread, however few.
        let job = ((f64::from(self.taken) * 5f64.sqrt()).fract() * jobs as f64) as usize;

        // The first run also lists the fillings, which in a whole count many jobs share.
        let start = now_ms();
        self.counter.run(job);
        let listed = now_ms();
        std::hint::black_box(self.counter.run(job));
        let end = now_ms();

        self.spent_ms += end - start;
        if self.spent_ms > WARM_UP_MS || self.taken > MAX_SAMPLES / 2 {
            self.kept += 1;
            self.kept_ms += end - listed;
        }
        let is_done = self.spent_ms >= SAMPLING_MS || self.taken >= MAX_SAMPLES;
        is_done.then(|| self.kept_ms / f64::from(self.kept) * jobs as f64)
    }
}
