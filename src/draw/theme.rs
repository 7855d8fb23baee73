use super::Palette;

/// The background that a picture is drawn for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Theme {
    /// A light page.
    #[default]
    Light,
    /// A dark page.
    Dark,
    /// Paper, in black and white.
    Print,
}

impl Theme {
    /// The colours that suit it.
    pub fn palette(self) -> Palette {
        match self {
            Self::Light => Palette::light(),
            Self::Dark => Palette::dark(),
            Self::Print => Palette(["#fff", "#d4d4d4", "#000", "#404040", "#000"].map(String::from)),
        }
    }

    /// The colour around a board.
    pub(crate) fn background(self) -> &'static str {
        if self == Self::Dark { "#16191f" } else { "#fff" }
    }

    /// The colour of what is written around a board.
    pub(crate) fn text_color(self) -> &'static str {
        match self {
            Self::Light => "#4a505c",
            Self::Dark => "#c3c8d2",
            Self::Print => "#000",
        }
    }
}
