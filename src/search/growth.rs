//! How the search grows with n, for the Count view.

use std::task::Poll;

use serde::Serialize;

use super::{LevelCount, estimate_levels};
use crate::fuel::finish;
use crate::{Direction, Error, Fuel, Moment, Size, published};

/// The costs' trees are counted up to this n, which takes a few milliseconds in all.
const MAX_COSTS_COUNTED: usize = 12;
/// A longer number than any in our table of totals is only given roughly.
const TOO_LONG: u128 = 10u128.pow(18);
/// One n's levels are counted up to this n, which takes under a second.
const MAX_LEVELS_COUNTED: usize = 15;
const ESTIMATE_WALKS: u32 = 50_000;
/// The textbook search is timed over this many steps.
const TIMED_STEPS: u32 = 1_000_000;

/// Where a figure comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Formula,
    Counted,
    Published,
    Estimated,
}

/// A number of boards, which may be too large for any integer.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Amount {
    pub value: f64,
    /// Where it is known and has at most 18 digits. A `u128` reaches JavaScript as a `bigint`.
    pub exact: Option<u128>,
    pub origin: Origin,
}

impl Amount {
    fn exactly(number: u64, origin: Origin) -> Self {
        Self { value: number as f64, exact: Some(number.into()), origin }
    }

    /// The product of these fractions, which must be whole after each one.
    fn product(fractions: impl Iterator<Item = (usize, usize)>) -> Self {
        let (mut value, mut exact) = (1.0, Some(1));
        for (above, below) in fractions {
            value *= above as f64 / below as f64;
            exact = exact.map(|exact| exact * above as u128 / below as u128);
            exact = exact.filter(|&exact| exact < TOO_LONG);
        }
        Self { value, exact, origin: Origin::Formula }
    }
}

/// How each idea shrinks the work for one n.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Costs {
    /// The ways to choose any n squares.
    pub any_squares: Amount,
    /// The boards with one queen in each row.
    pub one_a_row: Amount,
    /// Those with one in each column too.
    pub one_a_column: Amount,
    /// The nodes of the search tree, with its root.
    pub nodes: Amount,
    /// Only as far as our table goes, which ends at n = 27.
    pub solutions: Option<Amount>,
    /// The published number of solutions up to symmetry.
    pub distinct: Option<u128>,
    /// How many times the nodes grow with one more queen, where both numbers are known.
    pub growth: Option<f64>,
}

impl Costs {
    pub fn new(size: Size) -> Result<Self, Error> {
        let n = size.get();
        let (nodes, solutions) = nodes_and_solutions(size)?;
        let next_nodes = Size::new(n + 1).ok().and_then(published::nodes);
        Ok(Self {
            any_squares: Amount::product((0..n).map(|i| (n * n - i, i + 1))),
            one_a_row: Amount::product((0..n).map(|_| (n, 1))),
            one_a_column: Amount::product((0..n).map(|i| (n - i, 1))),
            nodes,
            solutions,
            distinct: published::fundamental(size).map(u128::from),
            growth: next_nodes.map(|next| next as f64 / nodes.value),
        })
    }
}

/// Each from the best source there is for this n.
fn nodes_and_solutions(size: Size) -> Result<(Amount, Option<Amount>), Error> {
    let counted = |number| Amount::exactly(number, Origin::Counted);
    if size.get() <= MAX_COSTS_COUNTED {
        let mut count = LevelCount::new(size);
        let levels = finish(|fuel| count.poll(fuel));
        let solutions = published::confirm_solutions(size, levels[size.get()])?;
        return Ok((counted(levels.iter().sum()), Some(counted(solutions))));
    }
    let as_published = |number| Amount::exactly(number, Origin::Published);
    let nodes = published::nodes(size).map(as_published).unwrap_or_else(|| Amount {
        value: estimate_levels(size, ESTIMATE_WALKS).iter().sum(),
        exact: None,
        origin: Origin::Estimated,
    });
    Ok((nodes, published::solutions(size).map(as_published)))
}

/// The nodes at each level of one n's tree.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Levels {
    pub nodes: Vec<f64>,
    pub origin: Origin,
}

/// Work that gives the levels from the best source there is for this n.
pub fn levels(size: Size) -> impl FnMut(&mut Fuel) -> Poll<Result<Levels, Error>> {
    let mut count = LevelCount::new(size);
    let exact =
        |nodes: &[u64], origin| Levels { nodes: nodes.iter().map(|&n| n as f64).collect(), origin };
    move |fuel| match published::levels(size) {
        _ if size.get() <= MAX_LEVELS_COUNTED => count.poll(fuel).map(|nodes| {
            published::confirm_solutions(size, nodes[size.get()])?;
            Ok(exact(&nodes, Origin::Counted))
        }),
        Some(nodes) => Poll::Ready(Ok(exact(nodes, Origin::Published))),
        None => Poll::Ready(Ok(Levels {
            nodes: estimate_levels(size, ESTIMATE_WALKS),
            origin: Origin::Estimated,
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
