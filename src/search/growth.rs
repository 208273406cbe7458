//! How the search grows with n, for the Count view.

use std::task::Poll;

use serde::Serialize;

use super::{LevelCount, estimate_levels};
use crate::fuel::finish;
use crate::{Direction, Error, Fuel, Moment, Size, published};

/// The chart's trees are counted up to this n, which takes a few milliseconds in all.
const MAX_CHARTED_BY_COUNTING: usize = 12;
/// One n's levels are counted up to this n, which takes under a second.
const MAX_LEVELS_COUNTED: usize = 15;
const ESTIMATE_WALKS: u32 = 50_000;
/// The textbook search is timed over this many steps.
const TIMED_STEPS: u32 = 1_000_000;

/// One n of the growth chart.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GrowthRow {
    pub n: usize,
    pub nodes: Option<u128>,
    pub solutions: u128,
    pub is_published: bool,
}

/// A row for each n whose total is published.
pub fn growth() -> Result<Vec<GrowthRow>, Error> {
    let mut rows = Vec::new();
    for n in 1..=Size::MAX {
        let size = Size::new(n)?;
        let Some(published_solutions) = published::solutions(size) else { break };
        let is_published = n > MAX_CHARTED_BY_COUNTING;
        let (nodes, solutions) = if is_published {
            (published::nodes(size), published_solutions)
        } else {
            let mut count = LevelCount::new(size);
            let levels = finish(|fuel| count.poll(fuel));
            (Some(levels.iter().sum()), published::confirm_solutions(size, levels[n])?)
        };
        let nodes = nodes.map(u128::from);
        rows.push(GrowthRow { n, nodes, solutions: solutions.into(), is_published });
    }
    Ok(rows)
}

/// The nodes at each level of one n's tree.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Levels {
    pub nodes: Vec<f64>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""counted" | "published" | "estimated""#))]
    pub source: &'static str,
}

/// Work that gives the levels from the best source there is for this n.
pub fn levels(size: Size) -> impl FnMut(&mut Fuel) -> Poll<Result<Levels, Error>> {
    let mut count = LevelCount::new(size);
    let exact =
        |nodes: &[u64], source| Levels { nodes: nodes.iter().map(|&n| n as f64).collect(), source };
    move |fuel| match published::levels(size) {
        _ if size.get() <= MAX_LEVELS_COUNTED => count.poll(fuel).map(|nodes| {
            published::confirm_solutions(size, nodes[size.get()])?;
            Ok(exact(&nodes, "counted"))
        }),
        Some(nodes) => Poll::Ready(Ok(exact(nodes, "published"))),
        None => Poll::Ready(Ok(Levels {
            nodes: estimate_levels(size, ESTIMATE_WALKS),
            source: "estimated",
        })),
    }
}

/// About how long this machine would take over every step of the textbook search: its steps,
/// estimated from random walks, times the time of one.
pub fn estimate_search_ms(size: Size, now_ms: impl Fn() -> f64) -> f64 {
    let nodes: f64 = estimate_levels(size, ESTIMATE_WALKS / 10).iter().sum();
    let (mut moment, start) = (Moment::start(size), now_ms());
    for _ in 0..TIMED_STEPS {
        if !moment.advance(Direction::Forward) {
            moment = Moment::start(size);
        }
    }
    std::hint::black_box(moment);
    // Each node tests a whole row, and is taken back.
    nodes * (size.get() + 1) as f64 * (now_ms() - start) / f64::from(TIMED_STEPS)
}
