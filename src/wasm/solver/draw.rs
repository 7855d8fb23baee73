mod figure;

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use self::figure::JsFigure;
use crate::board::Diagram;
use crate::draw::{Drawing, Viewport};
use crate::wasm::convert::to_js;
use crate::wasm::paint::{paint, palette, theme};

/// An SVG is laid out at this many units to the square, and scaled from there.
const SVG_CELL: usize = 100;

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
    let drawing = figure.read(dark).drawing(side);
    paint(context, &drawing, &palette(drawing.theme, colors))
}

#[wasm_bindgen(js_name = figureToSvg)]
pub fn figure_to_svg(figure: &JsFigure, width: u32, dark: bool, colors: Vec<String>) -> String {
    let illustration = figure.read(dark);
    let drawing = illustration.drawing((illustration.n.max(1) * SVG_CELL) as i32);
    drawing.to_svg(&palette(drawing.theme, colors), width)
}

/// One huge solution, copied in once and painted many times.
#[wasm_bindgen]
pub struct HugeBoard {
    columns: Vec<u32>,
    viewport: Viewport,
    selected: usize,
}

#[wasm_bindgen]
impl HugeBoard {
    #[wasm_bindgen(constructor)]
    pub fn new(columns: Vec<u32>) -> Self {
        Self { viewport: Viewport { left: 0.0, top: 0.0, span: columns.len() as f64 }, columns, selected: 0 }
    }

    /// Moves the viewport, and gives its [`Viewport::stride`].
    pub fn look(&mut self, left: f64, top: f64, span: f64, selected: usize) -> usize {
        (self.viewport, self.selected) = (Viewport { left, top, span }, selected);
        self.viewport.stride(self.columns.len())
    }

    pub fn paint(
        &self,
        context: &CanvasRenderingContext2d,
        side: i32,
        dark: bool,
        colors: Vec<String>,
        print: Option<bool>,
    ) -> Result<(), JsValue> {
        let drawing = self.drawing(side, dark, print);
        paint(context, &drawing, &palette(drawing.theme, colors))
    }

    #[wasm_bindgen(js_name = toSvg)]
    pub fn to_svg(&self, side: i32, dark: bool, colors: Vec<String>, print: Option<bool>) -> String {
        let drawing = self.drawing(side, dark, print);
        drawing.to_svg(&palette(drawing.theme, colors), side as u32)
    }

    fn drawing(&self, side: i32, dark: bool, print: Option<bool>) -> Drawing {
        self.viewport.drawing(&self.columns, self.selected, side, theme(dark, print == Some(true)))
    }
}
