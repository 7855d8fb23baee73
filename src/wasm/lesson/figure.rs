//! The search tree as a figure, and what else only saved figures need.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::trace::algorithm;
use crate::board::Square;
use crate::draw::{Drawing, Palette, SearchTree, Visit};
use crate::lesson::{Node, Run};
use crate::wasm::paint::{paint, palette, theme};

/// A [`SearchTree`], laid out once for its preview and its files.
#[wasm_bindgen]
pub struct TreeFigure {
    #[wasm_bindgen(readonly)]
    pub width: i32,
    #[wasm_bindgen(readonly)]
    pub height: i32,
    #[wasm_bindgen(readonly)]
    pub boards: usize,
    #[wasm_bindgen(readonly)]
    pub folded: bool,
    tree: SearchTree,
}

#[wasm_bindgen]
impl TreeFigure {
    /// The extent is `whole`, `first`, or `step` for the first `steps` steps.
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize, name: &str, extent: &str, steps: u32) -> Result<Self, JsValue> {
        let run = Run::new(n, algorithm(name)?, 0)?;
        let steps = match extent {
            "whole" => run.length(),
            "first" => run.step_of_solution(0).map_or(run.length(), |index| index + 1),
            _ => steps,
        };
        let tree = SearchTree::new(n, steps, |path| run.branches(path).into_iter().map(visit).collect());
        let [width, height] = tree.size();
        Ok(Self { width, height, boards: tree.boards(), folded: tree.is_folded(), tree })
    }

    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        dark: bool,
        colors: Vec<String>,
        print: bool,
    ) -> Result<(), JsValue> {
        let (drawing, palette) = self.drawing_and_palette(dark, colors, print);
        paint(context, &drawing, &palette)
    }

    #[wasm_bindgen(js_name = toSvg)]
    pub fn to_svg(&self, dark: bool, colors: Vec<String>, print: bool) -> String {
        let (drawing, palette) = self.drawing_and_palette(dark, colors, print);
        drawing.to_svg(&palette, self.width as u32)
    }

    fn drawing_and_palette(&self, dark: bool, colors: Vec<String>, print: bool) -> (Drawing, Palette) {
        let theme = theme(dark, print);
        (self.tree.drawing(theme), palette(theme, colors))
    }
}

fn visit(Node { row, column, place, undo, nodes, solutions, .. }: Node) -> Visit {
    Visit { queen: Square::new(row, column), place, undo, below: nodes - 1, solutions }
}

/// The colours of the paper around a figure and of the writing on it, for a caption to match.
#[wasm_bindgen(js_name = captionColors)]
pub fn caption_colors(dark: bool, print: bool) -> Vec<String> {
    let theme = theme(dark, print);
    vec![theme.background().into(), theme.text_color().into()]
}
