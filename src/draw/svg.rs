use std::fmt::{self, Display, Write};

use super::{Form, Palette, QUEEN_BOX, QUEEN_OUTLINE, Scene, Shape};

/// A scene as a standalone SVG document, `width` pixels wide.
pub fn to_svg(scene: &Scene, palette: &Palette, width: u32) -> String {
    Document { scene, palette, width }.to_string()
}

struct Document<'a> {
    scene: &'a Scene,
    palette: &'a Palette,
    width: u32,
}

impl Display for Document<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, side) = (self.width, self.scene.side);
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{width}" viewBox="0 0 {side} {side}">"#
        )?;
        write!(
            f,
            r#"<symbol id="nqueens-queen" viewBox="0 0 {QUEEN_BOX} {QUEEN_BOX}"><path d="{QUEEN_OUTLINE}"/></symbol>"#
        )?;
        for &Shape { form, ink, opacity } in &self.scene.shapes {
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
                        r#"<path d="M{x} {y} {to_x} {to_y}" stroke-width="{w}" stroke-linecap="round" stroke"#
                    )
                }
            }?;
            write!(f, r#"="{}""#, Escaped(self.palette.color(ink)))?;
            if opacity < 100 {
                write!(f, r#" opacity=".{}{}""#, opacity / 10, opacity % 10)?;
            }
            f.write_str("/>")?;
        }
        f.write_str("</svg>\n")
    }
}

/// A caller's colour, kept inside its attribute whatever it holds.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' | '<' | '>' | '"' => write!(f, "&#{};", u32::from(c)),
            _ => f.write_char(c),
        })
    }
}
