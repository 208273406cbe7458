//! The Try view.

use wasm_bindgen::prelude::*;

use super::convert::{Js, for_page, from_page};
use super::job::Job;
use crate::fuel::Progress;
use crate::page::CompletionFinder;
use crate::page::{Analyser, CompletionWalk, Survey};
use crate::{Position, Size, Square};

fn position(n: usize, queens: JsValue) -> Js<Position> {
    let queens: Vec<Square> = from_page(queens)?;
    Ok(Position::new(Size::new(n)?, &queens)?)
}

/// What these queens attack.
#[wasm_bindgen(unchecked_return_type = "Survey")]
pub fn survey(n: usize, #[wasm_bindgen(unchecked_param_type = "Square[]")] queens: JsValue) -> Js {
    let queens: Vec<Square> = from_page(queens)?;
    for_page(&Survey::new(Size::new(n)?, &queens)?)
}

/// Counts their completions. Progress: those found so far.
#[wasm_bindgen(unchecked_return_type = "JobOf<Analysis>")]
pub fn analyse(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Square[]")] queens: JsValue,
    through: bool,
) -> Js<Job> {
    let mut analyser = Analyser::new(Size::new(n)?, from_page(queens)?, through)?;
    Ok(Job::new(move |fuel, progress| {
        let analysis = analyser.poll(fuel);
        *progress = Progress::count(analyser.so_far(), None);
        analysis.map(|analysis| for_page(&analysis?))
    }))
}

/// A square for the next queen, if the board can be finished.
#[wasm_bindgen(unchecked_return_type = "JobOf<Square | undefined>")]
pub fn hint(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Square[]")] queens: JsValue,
) -> Js<Job> {
    let position = position(n, queens)?;
    let mut finder = CompletionFinder::new(position);
    Ok(Job::new(move |fuel, _| {
        finder.poll(fuel).map(|found| for_page(&found.and_then(|board| position.hint(&board))))
    }))
}

/// The completion that is `steps` from `from`.
#[wasm_bindgen(unchecked_return_type = "JobOf<Completion | undefined>")]
pub fn completion(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Square[]")] queens: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Completion | undefined")] from: JsValue,
    steps: i32,
) -> Js<Job> {
    let mut walk = CompletionWalk::new(position(n, queens)?, from_page(from)?, steps)?;
    Ok(Job::new(move |fuel, _| walk.poll(fuel).map(|completion| for_page(&completion))))
}
