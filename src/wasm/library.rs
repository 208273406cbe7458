//! What the npm package calls.

use std::cell::RefCell;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{self, Js, plain};
use crate::page::{self, export};
use crate::search::published_last_step;
use crate::{Among, Board, Index, Kind, MAX_COUNTED, MAX_INDEXED, MAX_LISTED, Size, published};

thread_local! {
    /// By n; half a megabyte each.
    static INDEXES: RefCell<[Option<Index>; MAX_INDEXED + 1]> = RefCell::default();
}

/// The engine's limits by name, for the build to write into the page.
#[wasm_bindgen]
pub fn limits() -> Js {
    plain(&page::LIMITS)
}

/// Checks that `n` is a size.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(n: JsValue) -> Js<usize> {
    Ok(convert::size(&n)?.get())
}

/// The columns of every solution, end to end.
#[wasm_bindgen(js_name = allColumns)]
pub fn all_columns(n: JsValue) -> Js<Vec<u8>> {
    // A whole number that is too large goes through, for the error that says what to use instead.
    let n =
        convert::n_up_to(&n, u32::MAX as usize).or_else(|_| convert::n_up_to(&n, MAX_LISTED))?;
    Ok(crate::backtrack::all_boards(n)?.iter().flat_map(Board::columns).copied().collect())
}

/// For each column, a row of `.` with a `Q` there.
#[wasm_bindgen(js_name = rowTexts)]
pub fn row_texts(n: JsValue) -> Js<Vec<String>> {
    let size = convert::size(&n)?;
    Ok((0..size.get()).map(|col| crate::board::row_text(size, col)).collect())
}

/// The columns of the `take` solutions that follow `after`, end to end.
#[wasm_bindgen(js_name = columnsAfter)]
pub fn columns_after(n: usize, after: Option<Vec<u8>>, take: usize) -> Js<Vec<u8>> {
    let after = after.as_deref().map(Board::new).transpose()?;
    let boards: Vec<Board> = export::solutions_after(Size::new(n)?, after)?.take(take).collect();
    Ok(boards.iter().flat_map(Board::columns).copied().collect())
}

/// The solution with this index.
#[wasm_bindgen(js_name = solutionAt)]
pub fn solution_at(n: JsValue, index: JsValue) -> Js {
    let size = convert::size(&n)?;
    let last = published::solutions(size).and_then(|total| total.checked_sub(1));
    let index = convert::ordinal("index", &index, last)?;
    INDEXES.with_borrow_mut(|indexes| {
        plain(&match indexes.get_mut(size.get()) {
            Some(Some(known)) => known.board_at(index, Among::All)?,
            Some(unknown) => unknown.insert(Index::new(size.get())?).board_at(index, Among::All)?,
            None => crate::solution_at(size.get(), index)?,
        })
    })
}

/// The number of solutions.
#[wasm_bindgen(js_name = totalNQueens)]
pub fn total_n_queens(n: JsValue) -> Js<f64> {
    Ok(crate::total_n_queens(convert::n_up_to(&n, MAX_COUNTED)?)? as f64)
}

/// The number of solutions up to symmetry.
#[wasm_bindgen(js_name = countFundamental)]
pub fn count_fundamental(n: JsValue) -> Js<f64> {
    Ok(crate::count_fundamental(convert::n_up_to(&n, MAX_COUNTED)?)? as f64)
}

/// How many solutions contain these queens.
#[wasm_bindgen(js_name = countCompletions)]
pub fn count_completions(n: JsValue, queens: JsValue) -> Js<f64> {
    let size = convert::size(&n)?;
    Ok(crate::count_completions(size.get(), &convert::squares(size, &queens)?)? as f64)
}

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

/// The search after this step.
#[wasm_bindgen(js_name = searchStep)]
pub fn search_step(n: JsValue, step: JsValue) -> Js {
    let size = convert::size(&n)?;
    let step = convert::ordinal("step", &step, published_last_step(size))?;
    let moment = crate::search_step(size.get(), step)?;
    plain(&Step {
        kind: moment.kind(),
        row: moment.square().map(|square| square.row),
        col: moment.square().map(|square| square.col),
        board: moment.board(),
        tested: moment.tested(),
        placed: moment.placed(),
        found: moment.found(),
    })
}
