//! The Solutions view.

use wasm_bindgen::prelude::*;

use super::convert::{Js, for_page, from_page};
use super::job::{Cache, Job};
use crate::page::SolutionFinder;
use crate::page::export::{self, Format};
use crate::{Among, Size};

thread_local! {
    static FINDER: Cache<usize, SolutionFinder> = const { Cache::new() };
}

/// Makes a move.
#[wasm_bindgen(unchecked_return_type = "JobOf<SolutionsFrame>")]
pub fn solutions(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "SolutionsRequest")] request: JsValue,
) -> Js<Job> {
    let request = from_page(request)?;
    let finder = FINDER.with(|cache| cache.get(n, || Ok(SolutionFinder::new(Size::new(n)?))))?;
    Ok(Job::new(move |fuel, progress| {
        let frame = finder.borrow_mut().poll(&request, fuel);
        *progress = finder.borrow().progress;
        frame.map(|frame| for_page(&frame?))
    }))
}

/// The next part of a file of every solution: lists of columns that count from `first_column`, or
/// without it, JSON.
#[wasm_bindgen(js_name = exportChunk, unchecked_return_type = "Chunk")]
pub fn export_chunk(
    n: usize,
    distinct: bool,
    first_column: Option<u8>,
    #[wasm_bindgen(unchecked_param_type = "Board | undefined")] after: JsValue,
) -> Js {
    let among = if distinct { Among::Fundamental } else { Among::All };
    let format = first_column.map_or(Format::Json, |first| Format::Columns { first });
    for_page(&export::chunk(Size::new(n)?, among, format, from_page(after)?)?)
}
