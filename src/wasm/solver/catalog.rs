use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::board::{Diagram, Error, Solution};
use crate::search::Catalog;
use crate::wasm::convert::{filter, flatten};

thread_local! {
    static CATALOG: RefCell<Catalog> = const { RefCell::new(Catalog::new()) };
}

/// The columns of each board in turn, after four bytes that say how many there are.
#[wasm_bindgen]
pub fn list(
    n: usize,
    queens: JsValue,
    unique: bool,
    offset: f64,
    limit: Option<u32>,
) -> Result<Vec<u8>, JsValue> {
    let (filter, limit) = (filter(n, queens, unique)?, limit.map(|limit| limit as usize));
    let boards = CATALOG.with_borrow_mut(|catalog| catalog.list(&filter, offset as u64, limit))?;
    let length = (boards.len() as u32).to_le_bytes();
    Ok([&length[..], &flatten(boards)].concat())
}

#[wasm_bindgen(js_name = solutionAt)]
pub fn solution_at(n: usize, index: f64) -> Result<Vec<u8>, JsValue> {
    Ok(flatten([CATALOG.with_borrow_mut(|catalog| catalog.index(n, false)?.get(index as u64))?]))
}

#[wasm_bindgen(js_name = indexOf)]
pub fn index_of(rows: Vec<String>) -> Result<f64, JsValue> {
    let (n, solution) = (rows.len(), Solution::try_from(&Diagram::from_rows(&rows)?)?);
    let index = CATALOG.with_borrow_mut(|catalog| {
        catalog.index(n, false)?.position(&solution).ok_or(Error::NotASolution { n })
    });
    Ok(index? as f64)
}
