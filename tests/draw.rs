//! Drawings and their SVG.

use nqueens::board::Square;
use nqueens::draw::{Drawing, Form, Illustration, Ink, Labels, Palette, SearchTree, Theme, Viewport, Visit};
use nqueens::lesson::{Algorithm, Goal, Node, Run, effort};

fn two_queens() -> Illustration {
    Illustration { n: 7, queens: vec![Square::new(0, 1), Square::new(6, 6)], ..Illustration::default() }
}

#[test]
fn squares_fill_any_side_without_a_gap() {
    for side in [70, 100, 333, 1001] {
        let shapes = two_queens().drawing(side).shapes().to_vec();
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
        .drawing(70)
        .shapes()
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
    let svg = two_queens().drawing(70).to_svg(&palette, 70);
    assert!(svg.contains(r#"fill="&#34;/&#62;&#60;script&#62;""#) && !svg.contains("<script"));
}

#[test]
fn a_window_draws_only_what_is_in_view() {
    let columns = nqueens::search::find_one(100_000, 0).unwrap().unwrap();
    let shapes =
        |viewport: Viewport| viewport.drawing(&columns, usize::MAX, 800, Theme::Light).shapes().to_vec();
    assert!((3000..=6001).contains(&shapes(Viewport { left: 0.0, top: 0.0, span: 1e5 }).len()));
    let near = shapes(Viewport { left: f64::from(columns[500]).min(99_992.0), top: 500.0, span: 8.0 });
    assert!(near.len() < 45 && near.iter().any(|shape| matches!(shape.form, Form::Queen([_, 0], 100))));
}

/// A hex colour's red, green and blue.
fn channels(color: &str) -> [f64; 3] {
    let digits = (color.len() - 1) / 3;
    let full = f64::from(16u32.pow(digits as u32) - 1);
    [0, 1, 2].map(|i| f64::from(u32::from_str_radix(&color[1 + i * digits..][..digits], 16).unwrap()) / full)
}

/// The grey, from 0 for black to 1 for white, that the rectangles of a drawing leave at a point.
fn grey_at(drawing: &Drawing, palette: &Palette, [x, y]: [i32; 2]) -> f64 {
    drawing.shapes().iter().fold(1.0, |below, shape| match shape.form {
        Form::Rectangle([left, top], [w, h])
            if (left..left + w).contains(&x) && (top..top + h).contains(&y) =>
        {
            let [red, green, blue] = channels(palette.color(shape.ink));
            let cover = f64::from(shape.opacity) / 100.0;
            below * (1.0 - cover) + cover * (0.2126 * red + 0.7152 * green + 0.0722 * blue)
        }
        _ => below,
    })
}

#[test]
fn every_attacked_square_is_clearly_darker_than_every_free_one() {
    for theme in [Theme::Light, Theme::Dark, Theme::Print] {
        let illustration = Illustration { shade: true, theme, ..two_queens() };
        let drawing = illustration.drawing(700);
        let (mut lightest_attacked, mut darkest_free) = (0.0f64, 1.0f64);
        for square in (0..49).map(|i| Square::new(i / 7, i % 7)) {
            let corner = [square.column, square.row].map(|line| line as i32 * 100 + 10);
            let grey = grey_at(&drawing, &theme.palette(), corner);
            if illustration.queens.iter().any(|&queen| queen == square || queen.attacks(square)) {
                lightest_attacked = lightest_attacked.max(grey);
            } else {
                darkest_free = darkest_free.min(grey);
            }
        }
        assert!(darkest_free - lightest_attacked > 0.15, "{theme:?}: {darkest_free}, {lightest_attacked}");
    }
}

#[test]
fn print_has_no_colour() {
    for [red, green, blue] in Theme::Print.palette().0.iter().map(|color| channels(color)) {
        assert!(red == green && green == blue);
    }
}

fn texts(drawing: &Drawing) -> Vec<String> {
    let svg = drawing.to_svg(&Palette::light(), 100);
    let mut pieces: Vec<_> = svg.split("</text>").collect();
    pieces.pop();
    pieces.iter().map(|piece| piece.rsplit('>').next().unwrap().to_owned()).collect()
}

fn labelled(n: usize, labels: Labels, side: i32) -> Drawing {
    Illustration { n, labels, ..Default::default() }.drawing(side)
}

#[test]
fn labels_name_each_row_and_column() {
    assert_eq!(texts(&labelled(3, Labels::FromZero, 300)), ["0", "0", "1", "1", "2", "2"]);
    assert_eq!(texts(&labelled(3, Labels::FromOne, 300)), ["1", "1", "2", "2", "3", "3"]);
    assert_eq!(texts(&labelled(3, Labels::Chess, 300)), ["1", "a", "2", "b", "3", "c"]);
    assert_eq!(texts(&labelled(28, Labels::Chess, 900))[50..], ["26", "z", "27", "aa", "28", "ab"]);
    assert_eq!(texts(&labelled(64, Labels::FromZero, 900)).len(), 64);
    assert!(texts(&labelled(3, Labels::None, 300)).is_empty());
}

fn stays_inside(drawing: &Drawing) -> bool {
    let [width, height] = drawing.size();
    let inside = |[x, y]: [i32; 2]| (0..=width).contains(&x) && (0..=height).contains(&y);
    drawing.shapes().iter().all(|shape| match shape.form {
        Form::Rectangle([x, y], [w, h]) => inside([x, y]) && inside([x + w, y + h]),
        Form::Queen([x, y], side) => inside([x, y]) && inside([x + side, y + side]),
        Form::Line(from, to, _) => inside(from) && inside(to),
    })
}

#[test]
fn a_labelled_board_keeps_the_size_that_was_asked() {
    for n in [0, 1, 2, 8, 33, 64] {
        for side in [1, 7, 100, 1601] {
            let drawing = labelled(n, Labels::Chess, side);
            assert!(drawing.size() == [side; 2] && stays_inside(&drawing), "n = {n}, side = {side}");
        }
    }
}

fn tree(n: usize, algorithm: Algorithm, steps: u32) -> SearchTree {
    let run = Run::new(n, algorithm, 0).unwrap();
    let visit = |Node { row, column, place, undo, nodes, solutions, .. }| Visit {
        queen: Square::new(row, column),
        place,
        undo,
        below: nodes - 1,
        solutions,
    };
    SearchTree::new(n, steps, |path| run.branches(path).into_iter().map(visit).collect())
}

const ALL: u32 = u32::MAX;

fn steps_to_first_solution(run: &Run) -> u32 {
    run.step_of_solution(0).map_or(ALL, |index| index + 1)
}

/// A dead end's cross has two strokes.
fn crosses(tree: &SearchTree) -> usize {
    tree.drawing(Theme::Light).shapes().iter().filter(|shape| shape.ink == Ink::Danger).count() / 2
}

#[test]
fn a_small_tree_has_a_board_for_every_queen_placed() {
    for algorithm in [Algorithm::Marks, Algorithm::Bitmask, Algorithm::Forward, Algorithm::Fewest] {
        for n in 0..=6 {
            let placed = effort(n, algorithm, Goal::All, 0).unwrap().placed as usize;
            let tree = tree(n, algorithm, ALL);
            assert_eq!((tree.boards(), tree.is_folded()), (placed + 1, false), "{algorithm:?}, n = {n}");
        }
    }
    assert_eq!(crosses(&tree(4, Algorithm::Scan, ALL)), 4);
    let first = tree(8, Algorithm::Scan, steps_to_first_solution(&Run::new(8, Algorithm::Scan, 0).unwrap()));
    assert_eq!((first.boards(), first.is_folded()), (114, false));
}

#[test]
fn a_tree_shows_nothing_that_lies_ahead() {
    let run = Run::new(5, Algorithm::Scan, 0).unwrap();
    let mut dead_ends = 0;
    for steps in 1..=run.length() {
        let step = run.at(u64::from(steps) - 1).unwrap();
        dead_ends += usize::from(serde_json::to_value(&step).unwrap()["why"]["cause"] == "dead-end");
        let tree = tree(5, Algorithm::Scan, steps);
        assert_eq!((tree.boards(), crosses(&tree)), (step.placed as usize + 1, dead_ends), "step {steps}");
    }
}

#[test]
fn a_folded_tree_accounts_for_every_board_and_solution() {
    let tree = tree(8, Algorithm::Scan, ALL);
    let palette = Palette::light();
    let svg = tree.drawing(Theme::Light).to_svg(&palette, 100);
    let (mut boards, mut solutions) = (tree.boards(), 0);
    for text in svg.split("<text ").skip(1) {
        let number: usize = text.split(['>', '<']).nth(1).unwrap().parse().unwrap();
        if text.contains(palette.color(Ink::Accent)) { solutions += number } else { boards += number }
    }
    assert_eq!((tree.is_folded(), boards, solutions), (true, 2057, 92));
}

/// Safari on iOS leaves a canvas blank above 4096² pixels.
#[test]
fn every_tree_fits_a_canvas() {
    for n in 1..=12 {
        let run = Run::new(n, Algorithm::Scan, 0).unwrap();
        for steps in [ALL, steps_to_first_solution(&run), run.length() / 2, run.length().saturating_sub(99)] {
            let drawing = tree(n, Algorithm::Scan, steps).drawing(Theme::Print);
            let [width, height] = drawing.size();
            assert!(width * height <= 4096 * 4096 && stays_inside(&drawing), "n = {n}, step {steps}");
        }
    }
}
