//! The answer checker.

use js_sys::{Array, RangeError, Uint8Array};
use wasm_bindgen::prelude::*;

use super::convert::{self, Js, plain};
use crate::answer::{AnswerError, Cause, MAX_BYTES};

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

/// The report without its boards, then the boards' columns end to end.
#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(text: JsValue, n: JsValue) -> Js<Array> {
    let text: &js_sys::JsString =
        text.dyn_ref().ok_or_else(|| convert::type_error("text", "a string", &text))?;
    let n = if n.is_undefined() { None } else { Some(convert::size(&n)?.get()) };
    // Refused before it is copied, since wasm memory never shrinks.
    if text.length() as usize > MAX_BYTES {
        return Err(AnswerError::from(Cause::TooLong).into());
    }
    let mut report = crate::check_answer(&String::from(text), n)?;
    let boards = std::mem::take(&mut report.boards);
    Ok(Array::of2(&plain(&report)?, &Uint8Array::from(boards.as_bytes())))
}

/// A file's text, whatever its encoding.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Js<String> {
    Ok(crate::answer::decode(bytes)?)
}
