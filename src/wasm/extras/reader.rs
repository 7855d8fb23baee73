use wasm_bindgen::prelude::*;

use crate::judge::{Grade, grade_pasted, grade_pasted_guessing_size};
use crate::read;
use crate::wasm::convert::to_js;

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, JsValue> {
    Ok(read::decode(bytes)?)
}

#[wasm_bindgen(js_name = parseBoards)]
pub fn parse_boards(text: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&read::parse_boards(text)?))
}

/// A text that has been judged.
#[wasm_bindgen]
pub struct Checked(Grade);

#[wasm_bindgen]
impl Checked {
    /// With `guess`, n gives way to the size of the text's boards.
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, text: &str, guess: bool) -> Result<Self, JsValue> {
        Ok(Self(if guess { grade_pasted_guessing_size(n, text)? } else { grade_pasted(n, text)? }))
    }

    /// The explanation, with each of its lists cut to `limit` entries.
    pub fn explain(&self, limit: usize) -> JsValue {
        to_js(&self.0.explain(limit))
    }

    /// One of the different boards in the text and its status, as JSON. Node 20 can crash in a hot loop over a
    /// wasm function that returns an object directly.
    pub fn distinct(&self, index: usize) -> Result<String, JsError> {
        Ok(serde_json::to_string(&(&self.0.answer.output.distinct[index], self.0.statuses[index]))?)
    }

    /// Two numbers for each board as written: its line, and its index for `distinct`.
    pub fn places(&self) -> js_sys::Uint32Array {
        self.0.answer.output.places.as_flattened().into()
    }
}
