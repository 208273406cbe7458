//! Arguments in, results and errors out.
//!
//! Numbers arrive as `JsValue`, because an integer parameter would wrap or
//! round silently, and an `f64` one would accept a string.

use js_sys::{Array, RangeError, TypeError};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::{Error, Size, Square};

/// A result for JavaScript: the error is thrown.
pub type Js<T = JsValue> = Result<T, JsValue>;

/// `Number.MAX_SAFE_INTEGER`.
const MAX_SAFE: u64 = (1 << 53) - 1;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        match error {
            Error::Miscount { .. } => JsError::new(&message).into(),
            _ => RangeError::new(&message).into(),
        }
    }
}

/// Plain objects, arrays and numbers, with `null` for `None`.
pub fn plain(value: &impl Serialize) -> Js {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// The same for the page, with `undefined` for `None`, as Tsify's types say.
pub fn for_page(value: &impl Serialize) -> Js {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

/// A value that the page sent, in the shape that Tsify declares for it.
pub fn from_page<T: DeserializeOwned>(value: JsValue) -> Js<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

pub fn type_error(name: &str, expected: &str, value: &JsValue) -> JsValue {
    let found = if value.is_null() { None } else { value.js_typeof().as_string() };
    TypeError::new(&format!(
        "{name} must be {expected}, not {}",
        found.as_deref().unwrap_or("null")
    ))
    .into()
}

/// A whole number from `min` to `max`.
pub fn whole(name: &str, value: &JsValue, min: u64, max: u64) -> Js<u64> {
    let number = value.as_f64().ok_or_else(|| type_error(name, "a number", value))?;
    let whole = number as u64;
    if whole as f64 == number && (min..=max).contains(&whole) {
        return Ok(whole);
    }
    let written = String::from(js_sys::JsString::from("").concat(value));
    Err(RangeError::new(&format!(
        "{name} must be a whole number from {min} to {max}, not {written}"
    ))
    .into())
}

/// A step or an index, whose last value may be unknown.
pub fn ordinal(name: &str, value: &JsValue, last: Option<u64>) -> Js<u64> {
    whole(name, value, 0, last.unwrap_or(MAX_SAFE).min(MAX_SAFE))
}

pub fn n_up_to(n: &JsValue, max: usize) -> Js<usize> {
    Ok(whole("n", n, 1, max as u64)? as usize)
}

pub fn size(n: &JsValue) -> Js<Size> {
    Ok(Size::new(n_up_to(n, Size::MAX)?)?)
}

/// A `[row, col]` pair.
fn square(size: Size, pair: &JsValue) -> Js<Square> {
    let Some(pair) = pair.dyn_ref::<Array>().filter(|pair| pair.length() == 2) else {
        return Err(TypeError::new("each queen must be a [row, col] pair").into());
    };
    let part = |name, i| whole(name, &pair.get(i), 0, size.get() as u64 - 1);
    Ok(Square::new(part("row", 0)? as usize, part("col", 1)? as usize))
}

pub fn squares(size: Size, queens: &JsValue) -> Js<Vec<Square>> {
    let expected = "an array of [row, col] pairs";
    let queens: &Array = queens.dyn_ref().ok_or_else(|| type_error("queens", expected, queens))?;
    queens.iter().map(|pair| square(size, &pair)).collect()
}
