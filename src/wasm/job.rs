//! Long work, run for so many milliseconds at a time.

use std::task::Poll;

use wasm_bindgen::prelude::*;

use super::convert::Js;
use crate::Fuel;

/// How much work is done between looks at the clock: well under a millisecond.
const FUEL_PER_LOOK: u64 = 50_000;

/// Does some work, and notes how far it has come.
type Work = dyn FnMut(&mut Fuel, &mut f64) -> Poll<Js>;

/// Work that can be stopped and resumed.
#[wasm_bindgen]
pub struct Job {
    work: Box<Work>,
    /// How far the work has come. Each maker of a job says in what unit.
    #[wasm_bindgen(readonly)]
    pub progress: f64,
}

impl Job {
    pub(super) fn new(work: impl FnMut(&mut Fuel, &mut f64) -> Poll<Js> + 'static) -> Self {
        Self { work: Box::new(work), progress: 0.0 }
    }
}

#[wasm_bindgen]
impl Job {
    /// Works for about `ms`, and returns the result, or `undefined` if there is more to do.
    pub fn run(&mut self, ms: f64) -> Js {
        let deadline = Deadline::after(ms)?;
        loop {
            match (self.work)(&mut Fuel::new(FUEL_PER_LOOK), &mut self.progress) {
                Poll::Ready(result) => return result,
                Poll::Pending if deadline.has_passed() => return Ok(JsValue::UNDEFINED),
                Poll::Pending => {}
            }
        }
    }
}

pub(super) struct Deadline {
    clock: web_sys::Performance,
    at: f64,
}

impl Deadline {
    pub fn after(ms: f64) -> Js<Self> {
        // Through the global object, which pages, workers and Node all have.
        let clock: web_sys::Performance =
            js_sys::Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        Ok(Self { at: clock.now() + ms, clock })
    }

    pub fn has_passed(&self) -> bool {
        self.clock.now() >= self.at
    }
}
