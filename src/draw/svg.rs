use std::fmt::{self, Display, Write};

use super::{Drawing, FONT, Form, Palette, QUEEN_BOX, QUEEN_OUTLINE, Shape, Text};

/// Rectangles are drawn with crisp edges, or seams would show between squares. All other shapes get this attribute.
const SMOOTH: &str = r#"shape-rendering="auto""#;

impl Drawing {
    /// The drawing as a standalone SVG document, `width` pixels wide.
    pub fn to_svg(&self, palette: &Palette, width: u32) -> String {
        Document { drawing: self, palette, width }.to_string()
    }
}

struct Document<'a> {
    drawing: &'a Drawing,
    palette: &'a Palette,
    width: u32,
}

impl Display for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [across, down] = self.drawing.size;
        let width = i64::from(self.width);
        let height = (width * i64::from(down)).checked_div(across.into()).unwrap_or(width);
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {across} {down}" shape-rendering="crispEdges">"#
        )?;
        write!(
            f,
            r#"<symbol id="nqueens-queen" viewBox="0 0 {QUEEN_BOX} {QUEEN_BOX}"><path d="{QUEEN_OUTLINE}" {SMOOTH}/></symbol>"#
        )?;
        if self.drawing.has_background {
            write!(
                f,
                r#"<rect width="{across}" height="{down}" fill="{}"/>"#,
                self.drawing.theme.background()
            )?;
        }
        self.drawing.shapes.iter().try_for_each(|&shape| self.write_shape(f, shape))?;
        self.drawing.texts.iter().try_for_each(|text| self.write_text(f, text))?;
        f.write_str("</svg>\n")
    }
}

impl Document<'_> {
    fn write_shape(&self, f: &mut fmt::Formatter<'_>, Shape { form, ink, opacity }: Shape) -> fmt::Result {
        match form {
            Form::Rectangle([x, y], [w, h]) => {
                write!(f, r#"<rect x="{x}" y="{y}" width="{w}" height="{h}" fill"#)
            }
            Form::Queen([x, y], s) => {
                write!(f, r##"<use href="#nqueens-queen" x="{x}" y="{y}" width="{s}" height="{s}" fill"##)
            }
            Form::Line([x, y], [to_x, to_y], w) => {
                write!(
                    f,
                    r#"<path d="M{x} {y} {to_x} {to_y}" {SMOOTH} stroke-width="{w}" stroke-linecap="round" stroke"#
                )
            }
        }?;
        write!(f, r#"="{}""#, Escaped(self.palette.color(ink)))?;
        if opacity < 100 {
            write!(f, r#" opacity=".{}{}""#, opacity / 10, opacity % 10)?;
        }
        f.write_str("/>")
    }

    fn write_text(&self, f: &mut fmt::Formatter<'_>, text: &Text) -> fmt::Result {
        let Text { at: [x, y], size, .. } = text;
        let (color, content) =
            (Escaped(text.color(self.drawing.theme, self.palette)), Escaped(&text.content));
        write!(
            f,
            r#"<text x="{x}" y="{y}" font-size="{size}" font-family="{FONT}" text-anchor="middle" fill="{color}">{content}</text>"#
        )
    }
}

/// Escapes a caller's colour or text for XML.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' | '<' | '>' | '"' => write!(f, "&#{};", u32::from(c)),
            _ => f.write_char(c),
        })
    }
}
