//! Divides a count's jobs among workers.

use std::ops::Range;

use super::Census;
use crate::Size;

/// The most shares of full length.
const MAX_SHARES: usize = 256;

/// All the jobs, as runs for workers to take in this order. Neighbouring runs
/// lie far apart, so that the fraction of jobs done is the fraction of time.
pub fn shares(census: &Census) -> Vec<Range<usize>> {
    let length = census.jobs().div_ceil(MAX_SHARES).max(min_jobs(census.size));
    let order = (0..=u8::MAX).map(|share| usize::from(share.reverse_bits()) * length);
    let starts = order.filter(|&start| start < census.jobs());
    let mut shares: Vec<_> = starts.map(|start| start..census.jobs().min(start + length)).collect();
    // The last few are cut into quarters, so that the workers finish together.
    let last = shares.split_off(shares.len() * 7 / 8);
    shares.extend(last.into_iter().flat_map(|share| runs(share, length / 4)));
    shares
}

/// The fewest jobs in a share of full length, which pay for listing the fillings that they use.
fn min_jobs(size: Size) -> usize {
    match size.get() {
        // A worker keeps all the even rows' fillings from one share to the next.
        ..=18 => 128,
        _ => 1024,
    }
}

fn runs(jobs: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    jobs.clone().step_by(length).map(move |start| start..jobs.end.min(start + length))
}
