//! The Backtracking view.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::convert::{Js, for_page, from_page};
use super::job::{Cache, Job};
use crate::Size;
use crate::page::{BugOutput, Explorer, Marks, MoveInProgress, Run, SearchRequest};

thread_local! {
    static EXPLORER: Cache<(usize, Run), Explorer> = const { Cache::new() };
}

fn explorer(n: usize, run: Run) -> Js<Rc<RefCell<Explorer>>> {
    EXPLORER.with(|cache| cache.get((n, run), || Ok(Explorer::new(Size::new(n)?, run)?)))
}

/// Makes a move.
#[wasm_bindgen(unchecked_return_type = "JobOf<SearchFrame>")]
pub fn search(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Bug | undefined")] bug: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SearchRequest")] request: JsValue,
) -> Js<Job> {
    let request: SearchRequest = from_page(request)?;
    let explorer = explorer(n, Run::of(request.listing, from_page(bug)?))?;
    let mut work = MoveInProgress::default();
    Ok(Job::new(move |fuel, progress| {
        let frame = explorer.borrow_mut().poll(&request, &mut work, fuel);
        *progress = work.progress;
        frame.map(|frame| for_page(&frame?))
    }))
}

/// The recursion tree under the queens of `root`, where the whole is small enough to draw.
#[wasm_bindgen(js_name = wholeTree, unchecked_return_type = "Tree | undefined")]
pub fn whole_tree(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Bug | undefined")] bug: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Listing")] listing: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number[]")] root: JsValue,
) -> Js {
    let root: Vec<u8> = from_page(root)?;
    let explorer = explorer(n, Run::of(from_page(listing)?, from_page(bug)?))?;
    for_page(&explorer.borrow().tree.as_ref().map(|tree| tree.under(&root)))
}

/// Where the solutions fall on a timeline that ends at step `last`.
#[wasm_bindgen(js_name = solutionMarks, unchecked_return_type = "JobOf<number[]>")]
pub fn solution_marks(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Bug | undefined")] bug: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Listing")] listing: JsValue,
    last: f64,
) -> Js<Job> {
    let explorer = explorer(n, Run::of(from_page(listing)?, from_page(bug)?))?;
    let mut marks = Marks::default();
    Ok(Job::new(move |fuel, _| {
        explorer.borrow_mut().mark(last as u64, &mut marks, fuel).map(|()| for_page(&marks.steps))
    }))
}

/// What the program prints with this bug, beside what it should.
#[wasm_bindgen(js_name = bugOutput, unchecked_return_type = "BugOutput")]
pub fn bug_output(n: usize, #[wasm_bindgen(unchecked_param_type = "Bug")] bug: JsValue) -> Js {
    for_page(&BugOutput::new(n, from_page(bug)?)?)
}
