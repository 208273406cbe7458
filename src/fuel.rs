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

    #[inline]
    pub(crate) fn burn(&mut self, nodes: u64) {
        self.0 = self.0.saturating_sub(nodes);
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
