//! Scenes and their SVG.

use nqueens::board::Square;
use nqueens::draw::{Figure, Form, Ink, Palette, Window, to_svg};

fn two_queens() -> Figure {
    Figure { n: 7, queens: vec![Square::new(0, 1), Square::new(6, 6)], ..Figure::default() }
}

#[test]
fn squares_fill_any_side_without_a_gap() {
    for side in [70, 100, 333, 1001] {
        let shapes = two_queens().scene(side).shapes;
        let dark = shapes.iter().filter(|shape| shape.ink == Ink::Dark).map(|shape| shape.form);
        let edges: Vec<_> = dark
            .filter_map(
                |form| if let Form::Rectangle([x, _], [w, _]) = form { Some((x, x + w)) } else { None },
            )
            .collect();
        assert_eq!(edges.len(), 24);
        assert!(
            edges.iter().all(|&(_, right)| right == side || edges.iter().any(|&(left, _)| left == right))
        );
    }
}

#[test]
fn queens_stand_on_their_squares() {
    let queens: Vec<_> = two_queens()
        .scene(70)
        .shapes
        .iter()
        .filter(|shape| shape.ink == Ink::Queen)
        .map(|shape| shape.form)
        .collect();
    assert_eq!(queens, [Form::Queen([10, 0], 10), Form::Queen([60, 60], 10)]);
}

#[test]
fn a_colour_stays_text() {
    let mut palette = Palette::light();
    palette.0[0] = r#""/><script>"#.into();
    let svg = to_svg(&two_queens().scene(70), &palette, 70);
    assert!(svg.contains(r#"fill="&#34;/&#62;&#60;script&#62;""#) && !svg.contains("<script"));
}

#[test]
fn a_window_draws_only_what_is_in_view() {
    let columns = nqueens::search::find_one(100_000, 0).unwrap().unwrap();
    let shapes = |window: Window| window.scene(&columns, usize::MAX, 800).shapes;
    assert!((3000..=6001).contains(&shapes(Window { left: 0.0, top: 0.0, span: 1e5 }).len()));
    let near = shapes(Window { left: f64::from(columns[500]).min(99_992.0), top: 500.0, span: 8.0 });
    assert!(near.len() < 45 && near.iter().any(|shape| matches!(shape.form, Form::Queen([_, 0], 100))));
}
