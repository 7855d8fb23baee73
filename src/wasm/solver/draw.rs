use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::paint::paint;
use crate::board::Diagram;
use crate::draw::{self, Figure, Palette, Window};
use crate::wasm::convert::{squares, to_js};

/// An SVG is laid out at this many units to the square, and scaled from there.
const SVG_CELL: usize = 100;

#[wasm_bindgen]
extern "C" {
    /// An object with the fields of a [`Figure`], of which all but `n` may be missing.
    pub type JsFigure;

    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &JsFigure, field: &str) -> JsValue;
}

impl From<&JsFigure> for Figure {
    fn from(figure: &JsFigure) -> Self {
        let list = |field| squares(&figure.get(field));
        let number = |field| figure.get(field).as_f64().map(|number| number as usize);
        Self {
            n: number("n").unwrap_or(0),
            queens: list("queens"),
            locked: list("locked"),
            shade: figure.get("shade").is_truthy(),
            clashes: list("clashes").as_chunks().0.to_vec(),
            attacks: list("attacks").pop(),
            reach: number("reach"),
            framed: list("framed").pop(),
            ghost: list("ghost").pop(),
            crossed: list("crossed").pop(),
        }
    }
}

/// A theme's palette, with the colours that are not empty in `colors` put in their places.
fn palette(dark: bool, colors: Vec<String>) -> Palette {
    let mut palette = if dark { Palette::dark() } else { Palette::light() };
    for (slot, color) in palette.0.iter_mut().zip(colors).filter(|(_, color)| !color.is_empty()) {
        *slot = color;
    }
    palette
}

#[wasm_bindgen(js_name = queensOf)]
pub fn queens_of(rows: Vec<String>) -> Result<JsValue, JsValue> {
    Ok(to_js(&Diagram::from_rows(&rows)?.queens().collect::<Vec<_>>()))
}

#[wasm_bindgen(js_name = paintFigure)]
pub fn paint_figure(
    context: &CanvasRenderingContext2d,
    figure: &JsFigure,
    side: i32,
    dark: bool,
    colors: Vec<String>,
) -> Result<(), JsValue> {
    paint(context, &Figure::from(figure).scene(side), &palette(dark, colors))
}

#[wasm_bindgen(js_name = figureToSvg)]
pub fn figure_to_svg(figure: &JsFigure, width: u32, dark: bool, colors: Vec<String>) -> String {
    let figure = Figure::from(figure);
    draw::to_svg(&figure.scene((figure.n.max(1) * SVG_CELL) as i32), &palette(dark, colors), width)
}

/// One huge solution, copied in once and painted many times.
#[wasm_bindgen]
pub struct HugeBoard {
    columns: Vec<u32>,
    window: Window,
    selected: usize,
}

#[wasm_bindgen]
impl HugeBoard {
    #[wasm_bindgen(constructor)]
    pub fn new(columns: Vec<u32>) -> Self {
        Self { window: Window { left: 0.0, top: 0.0, span: columns.len() as f64 }, columns, selected: 0 }
    }

    /// Moves the window, and gives its [`Window::stride`].
    pub fn look(&mut self, left: f64, top: f64, span: f64, selected: usize) -> usize {
        (self.window, self.selected) = (Window { left, top, span }, selected);
        self.window.stride(self.columns.len())
    }

    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        side: i32,
        dark: bool,
        colors: Vec<String>,
    ) -> Result<(), JsValue> {
        paint(context, &self.window.scene(&self.columns, self.selected, side), &palette(dark, colors))
    }

    #[wasm_bindgen(js_name = toSvg)]
    pub fn to_svg(&self, side: i32, dark: bool, colors: Vec<String>) -> String {
        draw::to_svg(
            &self.window.scene(&self.columns, self.selected, side),
            &palette(dark, colors),
            side as u32,
        )
    }
}
