//! Boards that a person has partly filled.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{self, Js, plain};
use super::job::Job;
use crate::{CompletionCount, CompletionFinder, Conflict, Position, conflicts, queen_to_take_back};

#[derive(Serialize)]
struct Survey {
    open: Vec<u32>,
    conflicts: Vec<Conflict>,
}

/// For each row, a mask of its unattacked squares.
pub(super) fn open_rows(position: &Position) -> Vec<u32> {
    (0..position.size().get()).map(|row| position.open(row)).collect()
}

/// The squares that these queens leave open, and the pairs that attack each other.
#[wasm_bindgen]
pub fn survey(n: JsValue, queens: JsValue) -> Js {
    let size = convert::size(&n)?;
    let queens = convert::squares(size, &queens)?;
    let open = open_rows(&Position::new(size, &queens)?);
    plain(&Survey { open, conflicts: conflicts(&queens).collect() })
}

/// A job that returns how many solutions contain these queens. Progress: those found so far.
#[wasm_bindgen(js_name = countCompletions)]
pub fn count_completions(n: JsValue, queens: JsValue) -> Js<Job> {
    let mut count = CompletionCount::new(convert::position(&n, &queens)?);
    Ok(Job::new(move |fuel, progress| {
        let total = count.poll(fuel);
        *progress = count.so_far() as f64;
        total.map(|total| Ok((total as f64).into()))
    }))
}

/// A job that returns one completion and the queen of it to place next, or `null`.
#[wasm_bindgen(js_name = findCompletion)]
pub fn find_completion(n: JsValue, queens: JsValue) -> Js<Job> {
    let position = convert::position(&n, &queens)?;
    let mut finder = CompletionFinder::new(position);
    Ok(Job::new(move |fuel, _| {
        finder.poll(fuel).map(|found| plain(&found.map(|board| (board, position.hint(&board)))))
    }))
}

/// For each square, how many completions have a queen on it.
#[wasm_bindgen(js_name = completionsThrough)]
pub fn completions_through(n: JsValue, queens: JsValue) -> Js<Vec<u32>> {
    Ok(convert::position(&n, &queens)?.completions_through())
}

/// The queen to take back and whether that is enough, or `null`.
#[wasm_bindgen(js_name = queenToTakeBack)]
pub fn take_back(n: JsValue, queens: JsValue) -> Js {
    let size = convert::size(&n)?;
    plain(&queen_to_take_back(size, &convert::squares(size, &queens)?))
}
