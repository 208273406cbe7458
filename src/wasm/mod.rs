//! The bindings: the only code that knows JavaScript. It holds no algorithms.
//!
//! `library` serves the npm package, and each other module one view. Every request names its n
//! and where it starts, so a new worker can answer it; what is kept between requests only saves time.

mod answer;
mod completion;
mod convert;
mod count;
mod job;
mod library;
mod search;
mod solutions;

use wasm_bindgen::prelude::*;

/// The types that Tsify does not declare.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Square = [row: number, col: number];
export type Board = number[];
/** A job whose result is a T. */
export type JobOf<T> = Job & { result?: [T] };
";

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
