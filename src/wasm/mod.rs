//! The bindings for `www/solver`, which checks the type of every argument before it gets here.
//!
//! They are built as two modules, so that a page downloads the text reader only when it needs it.

#[cfg(feature = "wasm-reader")]
mod reader;
#[cfg(feature = "wasm-solver")]
mod solver;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::board::Error;

/// A quarter the size of the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

#[wasm_bindgen(raw_module = "../../www/solver/error.js")]
extern "C" {
    type NQueensError;

    #[wasm_bindgen(constructor)]
    fn new(message: &str, details: JsValue) -> NQueensError;
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        NQueensError::new(&error.to_string(), to_js(&error)).into()
    }
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}
