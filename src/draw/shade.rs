//! The squares of a board on which some are attacked.
//!
//! The light and dark squares are drawn with little contrast, so that every free square is lighter than every
//! attacked one. A dot also marks each attacked square, so the meaning does not depend on colour.

use super::grid::Grid;
use super::{Drawing, Form, Ink, Theme};
use crate::board::Square;

/// The layers that turn a light square into one of the four kinds.
fn layers(attacked: bool, dark_square: bool, theme: Theme) -> [(Ink, u8); 2] {
    let chequer = u8::from(dark_square);
    match (attacked, theme) {
        // Here the queens' ink is the light one, so it goes on the free squares.
        (false, Theme::Dark) => [(Ink::Dark, 0), (Ink::Queen, 20 - 5 * chequer)],
        (true, Theme::Dark) => [(Ink::Dark, 100), (Ink::Light, 22 - 22 * chequer)],
        (false, _) => [(Ink::Dark, 28 * chequer), (Ink::Queen, 0)],
        (true, _) => [(Ink::Dark, 100), (Ink::Queen, 6 + 6 * chequer)],
    }
}

/// A board with the `attacked` squares in shade. So are those of the `queens`, which are not free.
pub fn board(grid: &Grid, n: usize, attacked: &[Square], queens: &[Square], theme: Theme) -> Drawing {
    let mut is_attacked = vec![false; n * n];
    for square in attacked.iter().filter(|square| square.row < n && square.column < n) {
        is_attacked[square.row * n + square.column] = true;
    }
    let mut drawing = grid.board(0..0, 0..0, theme);
    for (square, is_attacked) in all_squares(n).zip(is_attacked) {
        let held = queens.contains(&square);
        let dotted = is_attacked && !held;
        for (ink, opacity) in layers(held || dotted, (square.row + square.column) % 2 == 1, theme) {
            if opacity > 0 {
                drawing.add(grid.square(square), ink, opacity);
            }
        }
        if dotted {
            drawing.add(
                Form::Rectangle(grid.point(square, 0.45, 0.45), [grid.stroke(0.1); 2]),
                Ink::Queen,
                40,
            );
        }
    }
    drawing
}

/// Row by row.
pub fn all_squares(n: usize) -> impl Iterator<Item = Square> {
    (0..n * n).map(move |i| Square::new(i / n, i % n))
}
