//! The Backtracking view.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::convert::{Js, for_page, from_page};
use super::job::{Cache, Job};
use crate::page::{Explorer, Marks, MoveInProgress};
use crate::{Bug, Size};

thread_local! {
    static EXPLORER: Cache<(usize, Option<Bug>), Explorer> = const { Cache::new() };
}

fn explorer(n: usize, bug: JsValue) -> Js<Rc<RefCell<Explorer>>> {
    let bug = from_page(bug)?;
    EXPLORER.with(|cache| cache.get((n, bug), || Ok(Explorer::new(Size::new(n)?, bug)?)))
}

/// Makes a move.
#[wasm_bindgen(unchecked_return_type = "JobOf<SearchFrame>")]
pub fn search(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Bug | undefined")] bug: JsValue,
    #[wasm_bindgen(unchecked_param_type = "SearchRequest")] request: JsValue,
) -> Js<Job> {
    let explorer = explorer(n, bug)?;
    let request = from_page(request)?;
    let mut work = MoveInProgress::default();
    Ok(Job::new(move |fuel, progress| {
        let frame = explorer.borrow_mut().poll(&request, &mut work, fuel);
        *progress = work.progress;
        frame.map(|frame| for_page(&frame?))
    }))
}

/// The whole recursion tree, where it is small enough to draw.
#[wasm_bindgen(js_name = wholeTree, unchecked_return_type = "Tree | undefined")]
pub fn whole_tree(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Bug | undefined")] bug: JsValue,
) -> Js {
    for_page(&explorer(n, bug)?.borrow().tree)
}

/// Where the solutions fall on a timeline that ends at step `last`.
#[wasm_bindgen(js_name = solutionMarks, unchecked_return_type = "JobOf<number[]>")]
pub fn solution_marks(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "Bug | undefined")] bug: JsValue,
    last: f64,
) -> Js<Job> {
    let (explorer, mut marks) = (explorer(n, bug)?, Marks::default());
    Ok(Job::new(move |fuel, _| {
        explorer.borrow_mut().mark(last as u64, &mut marks, fuel).map(|()| for_page(&marks.steps))
    }))
}
