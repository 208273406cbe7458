//! The answer checker.

use std::cell::RefCell;

use js_sys::{Array, JsString, RangeError, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{self, Js, for_page, from_page, plain};
use crate::answer::review::{Refusal, Review, Verdict};
use crate::answer::{AnswerError, ErrorKind, MAX_BYTES};

impl From<AnswerError> for JsValue {
    fn from(error: AnswerError) -> Self {
        let message = error.to_string();
        if error.is_out_of_range() {
            RangeError::new(&message).into()
        } else {
            JsError::new(&message).into()
        }
    }
}

thread_local! {
    /// The text of the last `review`.
    static REVIEW: RefCell<Option<Review>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(encoder: &TextEncoder, text: &JsString) -> Uint8Array;
}

/// The glue's own conversion copies a character at a time, in 30 ms for the n = 12 answer.
fn answer_text(text: &JsValue) -> Js<String> {
    let text = text.dyn_ref().ok_or_else(|| convert::type_error("text", "a string", text))?;
    let bytes = TextEncoder::new().encode(text);
    // Refused before it is copied, since wasm memory never shrinks.
    if bytes.length() as usize > MAX_BYTES {
        return Err(AnswerError::from(ErrorKind::TooLong).into());
    }
    Ok(String::from_utf8(bytes.to_vec()).map_err(|_| AnswerError::from(ErrorKind::Encoding))?)
}

/// The report without its boards, then the boards' columns end to end.
#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(text: JsValue, n: JsValue) -> Js<Array> {
    let text = answer_text(&text)?;
    let n = if n.is_undefined() { None } else { Some(convert::size(&n)?.get()) };
    let mut report = crate::check_answer(&text, n)?;
    let boards = std::mem::take(&mut report.boards);
    Ok(Array::of2(&plain(&report)?, &Uint8Array::from(boards.as_bytes())))
}

/// A verdict or a refusal.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    #[tsify(optional)]
    verdict: Option<Verdict>,
    #[tsify(optional)]
    refusal: Option<Refusal>,
    line_count: usize,
}

/// Judges a text for the n that it shows, or else for the page's, and keeps it.
#[wasm_bindgen(unchecked_return_type = "Checked")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(js_name = pageN, unchecked_param_type = "number")] page_n: JsValue,
    #[wasm_bindgen(js_name = isChosen)] is_chosen: bool,
    #[wasm_bindgen(js_name = leftOut, unchecked_param_type = "[number, number][]")]
    left_out: JsValue,
) -> Js {
    REVIEW.set(None);
    let left_out: Vec<[u32; 2]> = from_page(left_out)?;
    let left_out = Vec::from_iter(left_out.into_iter().map(|[first, last]| first..=last));
    let review = Review::new(answer_text(&text)?, convert::size(&page_n)?, is_chosen, &left_out);
    let (verdict, refusal) = match review.verdict() {
        Ok(verdict) => (Some(verdict), None),
        Err(refusal) => (None, Some(refusal)),
    };
    let checked = Checked { verdict, refusal, line_count: review.line_count() };
    REVIEW.set(Some(review));
    for_page(&checked)
}

/// An entry of the last review or, given a kind, the next of that kind after it.
#[wasm_bindgen(js_name = reviewedBoard, unchecked_return_type = "Entry | undefined")]
pub fn reviewed_board(
    index: usize,
    #[wasm_bindgen(unchecked_param_type = "EntryKind | undefined")] kind: JsValue,
) -> Js {
    let kind = from_page(kind)?;
    for_page(&REVIEW.with_borrow(|review| review.as_ref()?.entry(index, kind)))
}

/// The lines of the last review, from index `start` up to `end`.
#[wasm_bindgen(js_name = reviewedLines, unchecked_return_type = "ReadLine[] | undefined")]
pub fn reviewed_lines(start: usize, end: usize) -> Js {
    for_page(&REVIEW.with_borrow(|review| Some(review.as_ref()?.lines(start..end))))
}
