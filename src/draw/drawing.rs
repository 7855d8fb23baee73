use super::{Form, Ink, Palette, Shape, Theme};

/// The typefaces of every text, as CSS lists them.
pub const FONT: &str = "system-ui, Helvetica, Arial, sans-serif";

/// A picture: shapes from back to front, then texts. All is in whole pixels, so that edges stay sharp.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drawing {
    pub(crate) size: [i32; 2],
    pub(crate) theme: Theme,
    /// Whether the theme's background is painted behind it. That is needed where the shapes leave a margin.
    pub(crate) has_background: bool,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) texts: Vec<Text>,
}

/// One short line of text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Text {
    pub content: String,
    /// The middle of its baseline.
    pub at: [i32; 2],
    /// The font's size.
    pub size: i32,
    /// Without one, the text takes the theme's colour for writing on the background.
    pub ink: Option<Ink>,
}

impl Text {
    /// A text whose digits have their middle at a point. Programs that open SVG agree on
    /// baselines, and not on `dominant-baseline`.
    pub fn centred(content: String, [x, y]: [i32; 2], size: i32, ink: Option<Ink>) -> Self {
        Self { content, at: [x, y + size * 36 / 100], size, ink }
    }

    pub fn color<'a>(&self, theme: Theme, palette: &'a Palette) -> &'a str {
        self.ink.map_or(theme.text_color(), |ink| palette.color(ink))
    }
}

impl Drawing {
    /// An empty drawing.
    pub(super) fn blank(size: [i32; 2], theme: Theme) -> Self {
        Self { size, theme, has_background: true, shapes: Vec::new(), texts: Vec::new() }
    }

    pub(super) fn add(&mut self, form: Form, ink: Ink, opacity: u8) {
        self.shapes.push(Shape { form, ink, opacity });
    }

    /// Outlines a square drawing, `inset` pixels from its edge. Lines stay visible in an SVG that is shown
    /// small, where thin rectangles would drop out.
    pub(super) fn add_outline(&mut self, inset: i32, width: i32, ink: Ink) {
        let (near, far) = (inset, self.size[0] - inset);
        let corners = [[near, near], [far, near], [far, far], [near, far]];
        for (i, &corner) in corners.iter().enumerate() {
            self.add(Form::Line(corner, corners[(i + 1) % 4], width), ink, 100);
        }
    }

    /// Its width and height.
    pub fn size(&self) -> [i32; 2] {
        self.size
    }

    /// Its shapes, from back to front.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// Lays another drawing on this one, with its top left corner at a point.
    pub(super) fn place(&mut self, other: Self, [left, top]: [i32; 2]) {
        let moved = |[x, y]: [i32; 2]| [left + x, top + y];
        for shape in other.shapes {
            let form = match shape.form {
                Form::Rectangle(corner, size) => Form::Rectangle(moved(corner), size),
                Form::Line(from, to, width) => Form::Line(moved(from), moved(to), width),
                Form::Queen(corner, side) => Form::Queen(moved(corner), side),
            };
            self.shapes.push(Shape { form, ..shape });
        }
        for text in other.texts {
            self.texts.push(Text { at: moved(text.at), ..text });
        }
    }
}
