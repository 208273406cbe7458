//! The search, step by step.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{self, Js, plain};
use super::job::{Deadline, Job};
use super::position::open_rows;
use crate::{Attacks, Branch, Conflict, Fuel, Goal, Kind, Moment, Position, Seek, Sizes};

/// Up to this n the whole tree is sized at once, so an error can name the last step.
const QUICKLY_SIZED: usize = 13;

#[derive(Serialize)]
struct Step<'a> {
    kind: Kind,
    row: Option<usize>,
    col: Option<usize>,
    board: &'a [u8],
    tested: u64,
    placed: u64,
    found: u64,
}

impl<'a> From<&'a Moment> for Step<'a> {
    fn from(moment: &'a Moment) -> Self {
        Self {
            kind: moment.kind(),
            row: moment.square().map(|square| square.row),
            col: moment.square().map(|square| square.col),
            board: moment.board(),
            tested: moment.tested(),
            placed: moment.placed(),
            found: moment.found(),
        }
    }
}

/// All that the page draws of one moment.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Scene<'a> {
    number: u64,
    step: Step<'a>,
    is_last: bool,
    blame: Option<Conflict>,
    attacks: Attacks,
    open: Vec<u32>,
    branches: Vec<Vec<Branch>>,
}

fn scene(seek: &Seek) -> Js {
    let moment = seek.moment();
    plain(&Scene {
        number: moment.step(),
        step: moment.into(),
        is_last: moment.is_last(),
        blame: moment.square().and_then(|square| moment.blame(square)),
        attacks: moment.attacks(),
        open: open_rows(&moment.queens().fold(Position::empty(moment.size()), Position::with)),
        branches: seek.branches(),
    })
}

/// The search after this step.
#[wasm_bindgen(js_name = searchStep)]
pub fn search_step(n: JsValue, step: JsValue) -> Js {
    let n = convert::size(&n)?.get();
    let last = || match (n <= QUICKLY_SIZED).then(|| crate::search_step(n, u64::MAX)) {
        Some(Err(crate::Error::OutOfRange { max, .. })) => Some(max),
        _ => None,
    };
    plain(&Step::from(&crate::search_step(n, convert::ordinal("step", &step, last)?)?))
}

/// A place in the search for one n. Each move is a job that returns the scene
/// there, or at the last step if there is no such place. Progress: the step reached.
#[wasm_bindgen]
pub struct Search {
    sizes: Rc<RefCell<Sizes>>,
    moment: Moment,
}

#[wasm_bindgen]
impl Search {
    /// At step 0.
    #[wasm_bindgen(constructor)]
    pub fn new(n: JsValue) -> Js<Search> {
        let size = convert::size(&n)?;
        Ok(Self { sizes: Rc::new(RefCell::new(Sizes::new(size))), moment: Moment::start(size) })
    }

    /// Sets the step that relative moves start from. It is quick for a step seen before.
    #[wasm_bindgen(js_name = standAt)]
    pub fn stand_at(&mut self, step: f64) {
        if self.moment.step() != step as u64 {
            let mut seek = Seek::new(self.moment.size(), Goal::Step(step as u64));
            while seek.poll(&mut self.sizes.borrow_mut(), &mut Fuel::new(u64::MAX)).is_pending() {}
            self.moment = seek.moment().clone();
        }
    }

    /// To the step with this number.
    #[wasm_bindgen(js_name = toStep)]
    pub fn to_step(&self, step: f64) -> Job {
        self.seek(Goal::Step(step as u64))
    }

    /// To the placement that makes the queens stand in these columns.
    #[wasm_bindgen(js_name = toNode)]
    pub fn to_node(&self, columns: Vec<u8>) -> Job {
        self.seek(Goal::Enter(columns))
    }

    /// To the next or previous solution.
    #[wasm_bindgen(js_name = toSolution)]
    pub fn to_solution(&self, forward: bool) -> Job {
        self.seek(Goal::solution_from(&self.moment, convert::direction(forward)))
    }

    /// Past the current subtree, or back to its start.
    #[wasm_bindgen(js_name = skipSubtree)]
    pub fn skip_subtree(&self, forward: bool) -> Job {
        self.seek(Goal::skip_from(&self.moment, convert::direction(forward)))
    }

    /// To the next or previous removal.
    #[wasm_bindgen(js_name = toBacktrack)]
    pub fn move_to_backtrack(&mut self, forward: bool) -> Job {
        self.moment.advance_to(convert::direction(forward), |kind| kind == Kind::Remove);
        self.here()
    }

    /// To the next or previous placement or solution.
    #[wasm_bindgen(js_name = toPlacement)]
    pub fn move_to_placement(&mut self, forward: bool) -> Job {
        let wanted = |kind| matches!(kind, Kind::Place | Kind::Solution);
        self.moment.advance_to(convert::direction(forward), wanted);
        self.here()
    }

    /// On by `count` steps, or as many as fit in `ms`. Coarse steps pass over refusals.
    pub fn advance(
        &mut self,
        forward: bool,
        count: f64,
        coarse: bool,
        stop_at_solution: bool,
        ms: f64,
    ) -> Js<Job> {
        let (direction, deadline) = (convert::direction(forward), Deadline::after(ms)?);
        for taken in 1..=count as u64 {
            let moved = self.moment.advance_to(direction, |kind| !coarse || kind != Kind::Reject);
            let at_stop = stop_at_solution && self.moment.kind() == Kind::Solution;
            if !moved || at_stop || (taken % 4096 == 0 && deadline.has_passed()) {
                break;
            }
        }
        Ok(self.here())
    }

    /// The attack on a `[row, col]` square from a queen above it, or `null`.
    pub fn blame(&self, square: JsValue) -> Js {
        plain(&self.moment.blame(convert::square(self.moment.size(), &square)?))
    }

    fn here(&self) -> Job {
        self.seek(Goal::Step(self.moment.step()))
    }

    fn seek(&self, goal: Goal) -> Job {
        let (mut seek, sizes) = (Seek::new(self.moment.size(), goal), self.sizes.clone());
        Job::new(move |fuel, progress| {
            let outcome = seek.poll(&mut sizes.borrow_mut(), fuel);
            *progress = seek.moment().step() as f64;
            outcome.map(|_| scene(&seek))
        })
    }
}
