//! See [`crate::judge::program`].

use wasm_bindgen::prelude::*;

use crate::judge::program;

#[wasm_bindgen]
pub fn assess(submission: &str) -> Result<String, JsError> {
    Ok(program::assess(submission)?)
}

#[wasm_bindgen]
pub fn score(recorded: &str) -> Result<usize, JsError> {
    Ok(program::score(recorded)?)
}

#[wasm_bindgen]
pub fn explain(request: &str) -> Result<String, JsError> {
    Ok(program::explain(request)?)
}

#[wasm_bindgen(js_name = explainPasted)]
pub fn explain_pasted(text: &str) -> Result<String, JsError> {
    Ok(program::explain_pasted(text)?)
}
