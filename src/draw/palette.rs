/// The role of a colour in a drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    /// The light squares.
    Light,
    /// The dark squares.
    Dark,
    /// The queens.
    Queen,
    /// Highlights.
    Accent,
    /// Clashes.
    Danger,
}

/// A CSS colour for each [`Ink`], in that order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Palette(pub [String; 5]);

impl Palette {
    /// For a light page, and for paper.
    pub fn light() -> Self {
        Self(["#f3ecdc", "#cdb791", "#25211c", "#1559c0", "#c0261d"].map(String::from))
    }

    /// For a dark page.
    pub fn dark() -> Self {
        Self(["#515a6b", "#3a4150", "#f6f2e9", "#8fbfff", "#ff9488"].map(String::from))
    }

    /// The colour of an ink.
    pub fn color(&self, ink: Ink) -> &str {
        &self.0[ink as usize]
    }
}
