//! Everything but the reader. Lists of solutions cross as one typed array of columns.

mod count;
mod draw;
mod lesson;
mod paint;
mod search;

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::board::{Filter, Placement, Size, Square};

/// Reads a list of squares, or nothing as an empty one. serde would do this too, but its error
/// messages bring in float formatting, which is a fifth of the download.
fn squares(list: &JsValue) -> Vec<Square> {
    if list.is_falsy() {
        return Vec::new();
    }
    let lines = js_sys::Uint32Array::new(&list.unchecked_ref::<js_sys::Array>().flat(2)).to_vec();
    lines.as_chunks().0.iter().map(|&[row, column]| Square::new(row as usize, column as usize)).collect()
}

fn placement(n: usize, queens: JsValue) -> Result<Placement, JsValue> {
    Ok(Placement::new(Size::new(n)?, &squares(&queens))?)
}

fn filter(n: usize, queens: JsValue, unique: bool) -> Result<Filter, JsValue> {
    let given = placement(n, queens)?;
    Ok(match given.queens() {
        [] if unique => Filter::Unique(given.size()),
        [] => Filter::All(given.size()),
        _ => Filter::Holding(given),
    })
}
