//! How errors and panics reach JavaScript.

use std::cell::RefCell;
use std::fmt::Display;

use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::board::Error;
use crate::read::ReadError;

thread_local! {
    static MAKE_REFUSAL: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Makes a panic throw its message, where it would be a bare trap.
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// Sets the JavaScript function that builds an error object from a message and its details.
#[wasm_bindgen(js_name = refuseWith)]
pub fn refuse_with(make: Function) {
    MAKE_REFUSAL.set(Some(make));
}

pub fn refusal(error: &(impl Display + Serialize)) -> JsValue {
    let message = JsValue::from(error.to_string());
    MAKE_REFUSAL.with_borrow(|make| match make {
        Some(make) => make.call2(&JsValue::NULL, &message, &to_js(error)).unwrap_or_else(|thrown| thrown),
        None => message,
    })
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        refusal(&error)
    }
}

impl From<ReadError> for JsValue {
    fn from(error: ReadError) -> Self {
        refusal(&error)
    }
}
