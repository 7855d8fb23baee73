//! Puts a drawing on a canvas, in the colours that the page asks for.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Path2d};

use crate::draw::{Drawing, FONT, Form, Palette, QUEEN_BOX, QUEEN_OUTLINE, Shape, Theme};

/// Paints a drawing at the context's origin, and leaves the context's settings as they were.
pub fn paint(
    context: &CanvasRenderingContext2d,
    drawing: &Drawing,
    palette: &Palette,
) -> Result<(), JsValue> {
    context.save();
    context.set_global_alpha(1.0);
    if drawing.has_background {
        let [width, height] = drawing.size;
        context.set_fill_style_str(drawing.theme.background());
        context.fill_rect(0.0, 0.0, width.into(), height.into());
    }
    paint_shapes(context, &drawing.shapes, palette)?;
    paint_texts(context, drawing, palette)?;
    context.restore();
    Ok(())
}

fn paint_shapes(
    context: &CanvasRenderingContext2d,
    shapes: &[Shape],
    palette: &Palette,
) -> Result<(), JsValue> {
    let queen = Path2d::new_with_path_string(QUEEN_OUTLINE)?;
    context.set_line_cap("round");
    let mut brush = None;
    for &Shape { form, ink, opacity } in shapes {
        if brush.replace((ink, opacity)) != Some((ink, opacity)) {
            context.set_fill_style_str(palette.color(ink));
            context.set_stroke_style_str(palette.color(ink));
            context.set_global_alpha(f64::from(opacity) / 100.0);
        }
        match form {
            Form::Rectangle([x, y], [width, height]) => {
                context.fill_rect(x.into(), y.into(), width.into(), height.into())
            }
            Form::Line([x, y], [to_x, to_y], width) => {
                context.set_line_width(width.into());
                context.begin_path();
                context.move_to(x.into(), y.into());
                context.line_to(to_x.into(), to_y.into());
                context.stroke();
            }
            Form::Queen([x, y], side) => {
                let scale = f64::from(side) / f64::from(QUEEN_BOX);
                context.save();
                context.transform(scale, 0.0, 0.0, scale, x.into(), y.into())?;
                context.fill_with_path_2d(&queen);
                context.restore();
            }
        }
    }
    Ok(())
}

fn paint_texts(
    context: &CanvasRenderingContext2d,
    drawing: &Drawing,
    palette: &Palette,
) -> Result<(), JsValue> {
    context.set_global_alpha(1.0);
    context.set_text_align("center");
    context.set_text_baseline("alphabetic");
    let mut pen = None;
    for text in &drawing.texts {
        if pen.replace((text.size, text.ink)) != Some((text.size, text.ink)) {
            context.set_font(&format!("{}px {FONT}", text.size));
            context.set_fill_style_str(text.color(drawing.theme, palette));
        }
        context.fill_text(&text.content, text.at[0].into(), text.at[1].into())?;
    }
    Ok(())
}

pub fn theme(dark: bool, print: bool) -> Theme {
    match (print, dark) {
        (true, _) => Theme::Print,
        (false, true) => Theme::Dark,
        (false, false) => Theme::Light,
    }
}

/// A theme's palette, with the colours that are not empty in `colors` put in their places.
pub fn palette(theme: Theme, colors: Vec<String>) -> Palette {
    let mut palette = theme.palette();
    for (slot, color) in palette.0.iter_mut().zip(colors).filter(|(_, color)| !color.is_empty()) {
        *slot = color;
    }
    palette
}
