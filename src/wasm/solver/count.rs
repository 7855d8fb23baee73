use wasm_bindgen::prelude::*;

use crate::count::position::Position;
use crate::count::{self, backtrack};
use crate::wasm::convert::{filter, placement};

/// Counts all solutions, or gives NaN for an n that the caller should have refused. It has no options
/// or error to convert, which would take longer than a small count.
#[wasm_bindgen(js_name = countAll)]
pub fn count_all(n: usize) -> f64 {
    crate::count(n).map_or(f64::NAN, |total| total as f64)
}

/// See [`backtrack::CompletionCounter`].
#[wasm_bindgen]
pub struct CompletionCounter(backtrack::CompletionCounter);

#[wasm_bindgen]
impl CompletionCounter {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, queens: JsValue) -> Result<Self, JsValue> {
        Ok(Self(backtrack::CompletionCounter::new(Position::from(&placement(n, queens)?))))
    }

    #[wasm_bindgen(js_name = totalWithin)]
    pub fn total_within(&mut self, nodes: u32) -> Option<f64> {
        self.0.total_within(nodes.into()).map(|ways| ways as f64)
    }
}

/// See [`count::Job`].
#[wasm_bindgen]
pub struct Job(count::Job);

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, queens: JsValue, unique: bool) -> Result<Self, JsValue> {
        Ok(Self(count::Job::new(&filter(n, queens, unique)?)?))
    }

    pub fn units(&self) -> usize {
        self.0.units()
    }

    pub fn run(&mut self, from: usize, to: usize) -> f64 {
        self.0.run(from..to) as f64
    }

    pub fn total(&self, sum: f64) -> f64 {
        self.0.total(sum as u64) as f64
    }
}

/// See [`count::PrefixCounter`].
#[wasm_bindgen]
pub struct PrefixCounter(count::PrefixCounter);

#[wasm_bindgen]
impl PrefixCounter {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, unique: bool) -> Result<Self, JsValue> {
        Ok(Self(count::PrefixCounter::new(n, unique)?))
    }

    pub fn units(&self) -> usize {
        self.0.units()
    }

    pub fn run(&mut self, from: usize, to: usize) -> Vec<u32> {
        self.0.run(from..to)
    }
}
