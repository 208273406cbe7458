//! An allowance of work, so that a long search can stop and carry on later.

use std::task::Poll;

/// How many more nodes a search may visit before it returns [`Poll::Pending`].
/// Calling it again with fresh fuel carries on from there.
#[derive(Debug)]
pub struct Fuel(u64);

impl Fuel {
    /// Fuel for about `nodes` nodes.
    pub fn new(nodes: u64) -> Self {
        Self(nodes)
    }

    /// Whether the work should stop.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// How many nodes may still be visited.
    pub fn left(&self) -> u64 {
        self.0
    }

    #[inline]
    pub(crate) fn burn(&mut self, nodes: u64) {
        self.0 = self.0.saturating_sub(nodes);
    }
}

/// How far long work has come: `done` out of `goal`, where the goal is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Progress {
    /// Steps or solutions passed, or else a fraction of a `goal` of 1.
    pub done: f64,
    /// What `done` will be at the end.
    pub goal: Option<f64>,
}

impl Progress {
    pub(crate) fn count(done: u64, goal: Option<u64>) -> Self {
        Self { done: done as f64, goal: goal.map(|goal| goal as f64) }
    }

    pub(crate) fn fraction(done: f64) -> Self {
        Self { done, goal: Some(1.0) }
    }
}

/// Runs resumable work to its end.
pub(crate) fn finish<T>(mut work: impl FnMut(&mut Fuel) -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(result) = work(&mut Fuel::new(u64::MAX)) {
            return result;
        }
    }
}

/// Runs resumable work until it ends or `is_late`, which is asked well under a millisecond apart.
#[cfg(target_arch = "wasm32")]
pub(crate) fn work_until<T>(
    is_late: impl Fn() -> bool,
    mut work: impl FnMut(&mut Fuel) -> Poll<T>,
) -> Poll<T> {
    loop {
        let outcome = work(&mut Fuel::new(50_000));
        if outcome.is_ready() || is_late() {
            return outcome;
        }
    }
}
