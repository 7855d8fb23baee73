use std::task::Poll;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::board::{Solution, Square, Symmetry};
use crate::count::position::ANYWHERE;
use crate::search::budget::Budget;
use crate::search::completion;
use crate::search::{self, Advice, Index, Solutions, advice};
use crate::wasm::convert::{filter, flatten, placement, squares, to_js};

/// Boards from `offset` on, using the prefix counts that workers computed.
#[wasm_bindgen(js_name = listByPrefixCounts)]
pub fn list_by_prefix_counts(
    n: usize,
    unique: bool,
    prefix_counts: Vec<u32>,
    offset: u32,
    limit: usize,
) -> Result<Vec<u8>, JsValue> {
    Ok(flatten(Index::from_prefix_counts(n, unique, prefix_counts)?.starting_at(offset.into()).take(limit)))
}

/// A board's index, using the same counts.
#[wasm_bindgen(js_name = indexByPrefixCounts)]
pub fn index_by_prefix_counts(
    columns: &[u8],
    unique: bool,
    prefix_counts: Vec<u32>,
) -> Result<Option<u32>, JsValue> {
    let index = Index::from_prefix_counts(columns.len(), unique, prefix_counts)?;
    Ok(index.position(&Solution::new(columns)?).map(|index| index as u32))
}

/// A solution's different images, each with the first symmetry that gives it.
#[wasm_bindgen]
pub fn images(columns: &[u8]) -> Result<JsValue, JsValue> {
    #[derive(Serialize)]
    struct Image<'a> {
        symmetry: Symmetry,
        columns: &'a [u8],
    }
    let class = Symmetry::class(&Solution::new(columns)?);
    let images =
        class.iter().map(|(symmetry, image)| Image { symmetry: *symmetry, columns: image.columns() });
    Ok(to_js(&images.collect::<Vec<_>>()))
}

/// See [`Solutions`].
#[wasm_bindgen]
pub struct Cursor {
    solutions: Solutions,
    done: bool,
}

#[wasm_bindgen]
impl Cursor {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, queens: JsValue, unique: bool, after: Option<Vec<u8>>) -> Result<Self, JsValue> {
        let filter = filter(n, queens, unique)?;
        let solutions = match after {
            Some(columns) => Solutions::after(&filter, &Solution::new(&columns)?),
            None => Solutions::new(&filter),
        };
        Ok(Self { solutions, done: false })
    }

    /// The next board's columns, if it comes within about `nodes` nodes.
    pub fn advance(&mut self, nodes: u32) -> Option<Vec<u8>> {
        let Poll::Ready(next) = self.solutions.advance(nodes) else { return None };
        self.done = next.is_none();
        next.map(|solution| flatten([solution]))
    }

    pub fn done(&self) -> bool {
        self.done
    }
}

#[wasm_bindgen(js_name = findOne)]
pub fn find_one(n: usize, queens: JsValue, seed: u32) -> Result<Option<Vec<u32>>, JsValue> {
    if squares(&queens).is_empty() {
        return Ok(search::find_one(n, seed)?);
    }
    let found = search::complete(&placement(n, queens)?, seed);
    Ok(found.map(|solution| solution.columns().iter().map(|&column| column.into()).collect()))
}

/// The search for any solution that holds some queens.
#[wasm_bindgen]
pub struct Completion(completion::Completion);

#[wasm_bindgen]
impl Completion {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, queens: JsValue) -> Result<Self, JsValue> {
        let given = placement(n, queens)?;
        Ok(Self(completion::Completion::new(given.size(), given.queens(), ANYWHERE, 0)))
    }

    /// Searches for about `nodes` more nodes. Gives the solution's columns, an empty list if there is no solution,
    /// or `undefined` if the search is unfinished.
    pub fn advance(&mut self, nodes: u32) -> Option<Vec<u8>> {
        let Poll::Ready(found) = self.0.advance(&mut Budget::new(nodes)) else { return None };
        Some(flatten(found))
    }
}

/// The search for what to tell a player.
#[wasm_bindgen]
pub struct Adviser(advice::Adviser);

#[wasm_bindgen]
impl Adviser {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, locked: JsValue, placed: JsValue) -> Result<Self, JsValue> {
        Ok(Self(advice::Adviser::new(&placement(n, locked)?, &squares(&placed))?))
    }

    /// Searches for about `nodes` more nodes. Gives the advice, or `undefined` if the search is unfinished.
    pub fn advance(&mut self, nodes: u32) -> JsValue {
        match self.0.advance(&mut Budget::new(nodes)) {
            Poll::Ready(advice) => verdict(advice),
            Poll::Pending => JsValue::UNDEFINED,
        }
    }
}

fn verdict(advice: Advice) -> JsValue {
    #[derive(Serialize)]
    struct Verdict {
        kind: &'static str,
        hint: Option<Square>,
        completion: Vec<Square>,
    }
    let (kind, hint, completion) = match advice {
        Advice::Solved => ("solved", None, Vec::new()),
        Advice::Open { next, completion } => ("open", Some(next), completion.queens().collect()),
        Advice::DeadEnd { lift } => ("deadEnd", Some(lift), Vec::new()),
        Advice::Impossible => ("impossible", None, Vec::new()),
    };
    to_js(&Verdict { kind, hint, completion })
}

/// The pairs of queens that attack each other.
#[wasm_bindgen]
pub fn clashes(queens: JsValue) -> JsValue {
    to_js(&Square::clashes(&squares(&queens)).collect::<Vec<_>>())
}
