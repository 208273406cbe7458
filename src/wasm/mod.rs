//! The bindings: the only code that knows JavaScript. It holds no algorithms.

mod answer;
mod convert;
mod count;
mod job;
mod position;
mod search;
mod solutions;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
