//! Reading boards out of programs' output.

mod common;

use nqueens::board::Diagram;
use nqueens::read::{MAX_TEXT, ReadError, Reason, decode, parse_boards};
use proptest::prelude::*;
use serde_json::json;

const FIRST: [&str; 4] = [".Q..", "...Q", "Q...", "..Q."];
const SECOND: [&str; 4] = ["..Q.", "Q...", "...Q", ".Q.."];

/// The samples in a file of `tests/data`. Each follows a line of `@@ ` and its title.
fn samples(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.split("@@ ").skip(1).map(|sample| sample.split_once('\n').unwrap())
}

fn forms() -> impl Iterator<Item = (&'static str, &'static str)> {
    samples(include_str!("data/forms.txt"))
}

fn read(text: &str) -> Result<Vec<Vec<String>>, ReadError> {
    Ok(parse_boards(text)?.iter().map(Diagram::rows).collect())
}

/// The boards, with `/` between rows and a space between boards.
fn sketch(text: &str) -> Result<String, ReadError> {
    Ok(read(text)?.iter().map(|rows| rows.join("/")).collect::<Vec<_>>().join(" "))
}

fn both() -> Result<String, ReadError> {
    Ok(format!("{} {}", FIRST.join("/"), SECOND.join("/")))
}

#[test]
fn every_form_gives_the_same_boards() {
    for (title, text) in forms() {
        for line_end in ["\n", "\r\n", "\r", "\r\r\n", " \n", "\u{2028}"] {
            assert_eq!(sketch(&text.replace('\n', line_end)), both(), "{title}, {line_end:?}");
        }
        assert_eq!(sketch(&format!("\u{feff}{}", text.trim_end())), both(), "{title}");
    }
}

#[test]
fn colour_codes_change_nothing() {
    for (title, text) in forms() {
        for escape in ["\x1b", "←", "^[", "\\x1b", "\\033", ""] {
            let coloured = |symbol| format!("{escape}[1;38;5;208m{symbol}{escape}[0m");
            let text: String = text.chars().map(|c| if c == '\n' { c.into() } else { coloured(c) }).collect();
            assert_eq!(sketch(&text), both(), "{title}, {escape:?}");
        }
        let text = format!(
            "\x1b]0;queens 1 2 3 4\x07\x1b[H\x1b[2J\x1b[?25l{}",
            text.replace('\n', "\x1b(B\x1b[m\n")
        );
        assert_eq!(sketch(&text), both(), "{title}");
    }
}

#[test]
fn a_count_is_told_from_the_other_numbers_on_its_line() {
    let count = |text| nqueens::judge::explain(8, text).unwrap().count;
    for text in [
        "8 皇后\n解的个数是92，用时0秒",
        "8皇后问题共有92种解法，耗时：3毫秒",
        "n=8时共有92个解 用时15ms",
        "用时0.5秒，找到92个解",
        "Found 92 solutions in 15 ms",
        "Found 92 solutions in 0.015 seconds.",
        "8-queens: 92 solutions (2057 nodes, 3ms)",
        "Solutions: 92 Time: 15",
        "Solutions: 92 Nodes: 2057",
        "N=8 count=92 time=3",
        "time: 15ms, total: 92",
        "Total for n = 8: 92, elapsed 0:00:15",
        "Total solutions for 8x8 board: 92",
        "92 15ms",
        "92 0.003",
        "92 0.000000",
        "92\n0.0",
        "92 (3 ms)",
        "92\n15 ms",
        "92 time: 15",
        "8 92 0.003",
    ] {
        assert_eq!(count(text), Some(92), "{text}");
    }
    for text in [
        "Total time: 92",
        "Total time: 0:01:92",
        "Total 92 nodes",
        "Solutions found in 92 ms",
        "Solution 92 found after 876 steps",
        "第92个解，用时3秒",
        "用时92秒",
        "92 iterations 0.3 s",
        "Result: 92 or 93",
    ] {
        assert_eq!(count(text), None, "{text}");
    }
}

#[test]
fn a_lone_pair_is_a_board_where_n_is_1() {
    for text in ["(0, 0)", "Queens: (1,1)"] {
        assert!(nqueens::judge::explain(1, text).unwrap().correct, "{text}");
    }
}

#[test]
fn headings_and_separators_are_passed_over() {
    let grids = [FIRST.join("\n"), SECOND.join("\n")];
    let matrices = ["0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0", "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0"];
    let dashes = grids.clone().map(|grid| grid.replace('.', "-"));
    let styles = [[&*grids[0], &grids[1]], [&dashes[0], &dashes[1]], matrices, ["2 4 1 3", "3 1 4 2"]];
    for line in include_str!("data/headings.txt").lines() {
        assert_eq!(sketch(line).as_deref(), Ok(if line == "1" || line == "1." { "Q" } else { "" }), "{line}");
        for [first, second] in styles {
            let text = format!("{line}\n{first}\n{line}\n{second}\n{line}\n");
            assert_eq!(sketch(&text), both(), "{text}");
        }
    }
}

#[test]
fn wrong_and_tiny_boards_are_read_as_written() {
    for (text, boards) in [
        ("", ""),
        ("[]", ""),
        ("{\"solutions\": []}", ""),
        ("[[\"Q\"]]", "Q"),
        ("[['Q'], ['Q']]", "Q Q"),
        ("[[['Q']]]", "Q"),
        ("n = 1\nQ\n1", "Q"),
        ("[0]", "Q"),
        ("(1) Q", "Q"),
        ("[1] [0]\n1", "Q"),
        ("[[1]]", "Q"),
        ("[0, 1]", "Q./.Q"),
        ("[[0, 1], [1, 0]]", ".Q/Q."),
        ("10\n10", "Q./Q."),
        ("QQ.\n...\n..Q", "QQ./.../..Q"),
        ("---\n-Q-\n---", ".../.Q./..."),
        ("###\n###\n###", ".../.../..."),
        ("**1\n111\n11*", "QQ./.../..Q"),
        ("1-1\n111\n-11", "Q.Q/QQQ/.QQ"),
        ("1-1 2-1 3-3", "Q../Q../..Q"),
        ("[0, 0, 2]", "Q../Q../..Q"),
        ("[0, 0, 0]", "Q../Q../Q.."),
        ("[0, 0, 1]\n[0, 0, 2]", "Q../Q../.Q. Q../Q../..Q"),
        ("1 2 2\n1 2 3", "Q../.Q./.Q. Q../.Q./..Q"),
        ("1 2 2\n0 2 1", ".Q./..Q/..Q Q../..Q/.Q."),
        ("0 0 0 2\n0 0 0 3", "Q.../Q.../Q.../..Q. Q.../Q.../Q.../...Q"),
        ("NaN,4,1,3", "..../...Q/Q.../..Q."),
        ("[1, 3, -1, -1]", ".Q../...Q/..../...."),
        ("[2, 4, None, None]", ".Q../...Q/..../...."),
        ("[1,3,0,2]\n[0,2,3,-1]", ".Q../...Q/Q.../..Q. Q.../..Q./...Q/...."),
        ("2\n4\n1\n3\n\n1\n2\n3\n4", ".Q../...Q/Q.../..Q. Q.../.Q../..Q./...Q"),
        ("n = 4: 2\nn = 5: 10\nn = 6: 4\nn = 7: 40", ""),
        ("Row 0\nRow 1\nRow 2\nRow 3", ""),
        ("Q\n\nQ.\n.Q", "Q Q./.Q"),
        ("[0, 2, 1]\nQ..\n.Q.\n..Q", "Q../..Q/.Q. Q../.Q./..Q"),
        ("Q……\n…Q…\n……Q\n……Q\n……Q", "Q..../..Q../....Q/....Q/....Q"),
    ] {
        assert_eq!(sketch(text).as_deref(), Ok(boards), "{text}");
    }
    assert_eq!(read("[[], []]"), Ok(vec![vec![], vec![]]));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line_and_reason() {
    use Reason::*;
    let stray = |found| StrayCharacter { found };
    for (text, line, reason) in [
        (".Q..\n...Q\nQ..\n..Q.", 3, RaggedRow { expected: 4, found: 3 }),
        (".Q...\n...Q\nQ...\n..Q.", 1, RaggedRow { expected: 4, found: 5 }),
        ("[\n\".Q..\",\n\"...Q.\",\n\"Q...\",\n\"..Q.\"]", 3, RaggedRow { expected: 4, found: 5 }),
        ("n = 4\n.Q..\n...Q\nQ...", 2, TooFewRows { expected: 4, found: 3 }),
        ("Q..\n..Q\n\nQ..\n..Q\n\nQ..\n..Q", 1, TooFewRows { expected: 3, found: 2 }),
        (".Q..\n...Q\nSolution 2\nQ...\n..Q.", 1, TooFewRows { expected: 4, found: 2 }),
        ("[[.Q.., ...Q], [Q..., ..Q.]]", 1, TooFewRows { expected: 4, found: 2 }),
        (".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..", 1, TooFewRows { expected: 4, found: 2 }),
        ("[Q.,\n.Q,\nQ.]", 3, TooManyRows { expected: 2 }),
        (&"Q".repeat(65), 1, TooWide { max: 64, found: 65 }),
        (&"2 ".repeat(100), 1, TooWide { max: 64, found: 100 }),
        (".Q..\n..xQ\nQ...\n..Q.", 2, stray('x')),
        (".Q..\n...\u{fffd}\nQ...\n..Q.", 2, stray('\u{fffd}')),
        (".O..\n...Q\nQ...\n..Q.", 1, stray('O')),
        ("1 3 0 2\n2 0 ? 1", 2, stray('?')),
        ("2;\u{fffd};3;1", 1, stray('\u{fffd}')),
        ("[\n  [ 1, 3, 0, 2 ],\n  ... 12 more items\n]", 3, Truncated),
        ("[ [ [Array], [Array] ] ]", 1, Truncated),
        ("[[0 1 0 ... 0 0 0]]", 1, Truncated),
        ("[[1, 3, 0, 2], ...]", 1, Truncated),
        ("[1, 3, ..., 2]", 1, Truncated),
        ("Output:\n[[1, 3, 0, 2],\n", 2, Unclosed),
        ("Q.....\n…Q…\nQ.....\nQ.....\nQ.....\nQ.....", 2, AmbiguousEllipsis),
        ("\n[1, 2, 2, 3]", 2, AmbiguousColumns),
        ("1 3 0 2\n2 0 3 1\n2 4 1 3", 3, ColumnOffBoard { found: 4, first: 0, last: 3 }),
        ("2 0 3 1\n2 4 1 3\n3 1 4 2", 1, ColumnOffBoard { found: 0, first: 1, last: 4 }),
        ("1302\n2071", 2, ColumnOffBoard { found: 7, first: 0, last: 3 }),
        ("2413\n314", 2, RaggedList { expected: 4, found: 3 }),
        ("2413\n3142\n31422", 3, RaggedList { expected: 4, found: 5 }),
        ("1: 15863724\n2: 1683742\n3: 17468253", 2, RaggedList { expected: 8, found: 7 }),
        (".Q..\n...Q\nQ...\n..Q.\n……", 5, Truncated),
        ("2413\n3142\n...", 3, Truncated),
        ("[1, 3, 0, 2]\n... 12 more", 2, Truncated),
        ("13524\n14253\n...\n53142", 3, Truncated),
        ("[1, 3, 0, 2]\n[2, 0, 3, 1]\n[1, 3", 3, Unclosed),
        ("2413\n31x2", 2, stray('x')),
        ("Solution 1: 24?3\nSolution 2: 3142", 1, stray('?')),
        ("# Q # #\n# x # Q\nQ # # #\n# # Q #", 2, stray('x')),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0", 1, TooFewRows { expected: 4, found: 3 }),
        ("[(0, 1), (1, 3), (2, 0), (3, 7)]", 1, ListOfSquares),
        ("n = 4\na2 b4 c1 d9", 2, ListOfSquares),
        ("[1, 3, 0, 9]", 1, ColumnOffBoard { found: 9, first: 0, last: 3 }),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let result = sketch(&text.replace('\n', line_end));
            assert_eq!(result, Err(ReadError::Unreadable { line, reason }), "{text}");
        }
    }
}

#[test]
fn a_refusal_can_be_worded_in_any_language() {
    let error = parse_boards("Q.\nQ").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2: this row's length is 1, but the board's other rows have 2 squares"
    );
    let reason = json!({"kind": "ragged-row", "expected": 2, "found": 1});
    assert_eq!(json!(error), json!({"code": "unreadable", "line": 2, "reason": reason}));
}

#[test]
fn exports_read_back_at_every_size() {
    for n in 1..=64 {
        for step in [1, 2, 5] {
            let columns: Vec<_> = (0..n).map(|row| row * step % n).collect();
            let rows: Vec<_> =
                columns.iter().map(|&c| ".".repeat(c) + "Q" + &".".repeat(n - 1 - c)).collect();
            let texts = [json!(rows), json!([rows]), json!(columns)]
                .map(|value| [format!("{value}"), format!("{value:#}")]);
            for text in texts.iter().flatten().chain([&rows.join("\n")]) {
                assert_eq!(read(text), Ok(vec![rows.clone()]), "{text}");
            }
            assert_eq!(read(&json!([rows, rows]).to_string()), Ok(vec![rows; 2]));
        }
    }
}

#[test]
fn files_are_decoded() {
    for text in ["Q.\r\n.Q", "输出：\r\n♛ .\r\n. ♛", "．Ｑ\nＱ．", ""] {
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [little, big, marked.into_bytes(), text.into()] {
            assert_eq!(decode(&bytes).as_deref(), Ok(text), "{bytes:?}");
        }
    }
    for (gbk, text) in [
        (&b"\xb5\xda1\xd6\xd6\xbd\xe2\xb7\xa8\xa3\xba"[..], "第1种解法："),
        (&b"\xce\xde\xbd\xe2"[..], "无解"),
        (&b"\xb9\xb292\xd6\xd6"[..], "共92种"),
        (&b"\xa1\xf5\xa1\xef\x0a\xa1\xef\xa1\xf5"[..], "□★\n★□"),
        (&b"\xa1\xf0\xa1\xf1\x0a\xa1\xf1\xa1\xf0"[..], "○●\n●○"),
        (&b"\xa1\xf6\xa1\xf5\x0a\xa1\xf5\xa1\xf6"[..], "■□\n□■"),
        (&b"\xa3\xa3\xa3\xd1\x0a\xa3\xd1\xa3\xa3"[..], "＃Ｑ\nＱ＃"),
        (&b"\xa1\xc1\xa1\xf7\x0a\xa1\xf7\xa1\xc1"[..], "×△\n△×"),
        (&b"int a[9]; // \xbb\xca\xba\xf3"[..], "int a[9]; // 皇后"),
    ] {
        assert_eq!(decode(gbk).as_deref(), Ok(text));
    }
    // Rows that end in C's zero byte, and UTF-16 without a mark.
    for bytes in [&b"Q.\0\n.Q\0\n"[..], b"Q\0.\0\n\0.\0Q\0"] {
        assert_eq!(sketch(&decode(bytes).unwrap()).as_deref(), Ok("Q./.Q"));
    }
}

#[test]
fn a_picture_is_not_text() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89";
    assert_eq!(decode(png), Err(ReadError::NotText));
}

#[test]
fn too_much_text_is_refused() {
    let error = ReadError::TextTooLarge { max: MAX_TEXT };
    let text = " ".repeat(MAX_TEXT + 1);
    assert_eq!(parse_boards(&text), Err(error.clone()));
    assert_eq!(decode(text.as_bytes()), Err(error));
    assert_eq!(parse_boards(&text[1..]), Ok(vec![]));
}

/// Whether a text is read as square boards, or refused at a line that it has.
fn gives_boards_or_a_line(text: &str) -> bool {
    match read(text) {
        Ok(boards) => boards.iter().all(|rows| rows.iter().all(|row| row.len() == rows.len())),
        Err(error) => {
            let lines = 1..=text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).count();
            matches!(error, ReadError::Unreadable { line, .. } if lines.contains(&line))
        }
    }
}

/// Recursion would overflow the stack here, and quadratic work would take hours.
#[test]
fn hostile_text_is_no_trouble() {
    for unit in [
        "[", "[]", "[\n", " \n", "…", "# ", "# 1 ", "#Q", "| ", "/* */", "1", "1,", "x ", "\r", "-\n", ";",
        "(1,2)", "\",\n", "Q\n", "\x1b[",
    ] {
        for start in ["", "[Q"] {
            let text = start.to_owned() + &unit.repeat(50_000);
            assert!(gives_boards_or_a_line(&text), "{start}{unit}");
        }
    }
}

/// Boards of one size with queens anywhere, mostly few.
fn boards() -> impl Strategy<Value = Vec<Vec<String>>> {
    (3..=9usize).prop_flat_map(|n| {
        let cell = prop::bool::weighted(0.2).prop_map(|queen| if queen { 'Q' } else { '.' });
        let row = prop::collection::vec(cell, n).prop_map(String::from_iter);
        // With more, ones for queens on a board of `#` would be read the other way round.
        let has_few_queens =
            move |rows: &Vec<String>| (1..=n * n / 2).contains(&rows.concat().matches('Q').count());
        let board = prop::collection::vec(row, n).prop_filter("1 to n² / 2 queens", has_few_queens);
        prop::collection::vec(board, 1..5)
    })
}

/// What opens, separates and closes the cells of a row, the rows of a board, and the boards.
const LAYOUTS: [[[&str; 3]; 3]; 10] = [
    [["", "", ""], ["", "\n", ""], ["", "\n", ""]],
    [["", " ", " "], ["Solution:\n", "\n", "\n"], ["", "\n", "Done"]],
    [["", ",", ","], ["", "\r\n\r\n", ""], ["", "\r\n\r\n\r\n", ""]],
    [["| ", " | ", " |"], ["+---+\n", "\n+---+\n", "\n+---+"], ["", "\n", ""]],
    [["\"", "", "\""], ["[", ",", "]"], ["[", ",", "]"]],
    [["'", " ", "'"], ["(", ", ", ")"], ["", "\n", ""]],
    [["", "", ""], ["[", " ", "]"], ["[", " ", "]"]],
    [["['", "', '", "']"], ["[", ",\n ", "]"], ["输出：[", ",\n", "]"]],
    [["[\n", ",\n", ",\n]"], ["[\n", ",\n", ",\n]"], ["[\n", ",\n", ",\n]"]],
    [["[", " ", "]"], ["", "\n", ""], ["```\n", "\n=====\n", "\n```"]],
];

fn enclose([open, between, close]: [&str; 3], items: impl Iterator<Item = String>) -> String {
    format!("{open}{}{close}", items.collect::<Vec<_>>().join(between))
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn any_boards_in_any_layout_read_back(
        boards in boards(),
        [cells, rows, all] in prop::sample::select(&LAYOUTS[..]),
        queen in prop::sample::select(&["Q", "q", "♛", "1", "Ｑ"][..]),
        blank in prop::sample::select(&[".", "#", "_", "-", "0", "．"][..]),
    ) {
        // `11.` is how NumPy prints the number 11.
        prop_assume!(queen != "1" || boards.iter().flatten().all(|row| row != "QQ."));
        let cell = |cell| if cell == 'Q' { queen } else { blank }.to_owned();
        let row = |row: &String| enclose(cells, row.chars().map(cell));
        let text = enclose(all, boards.iter().map(|board| enclose(rows, board.iter().map(row))));
        prop_assert_eq!(read(&text), Ok(boards), "{}", text);
    }

    #[test]
    fn any_text_gives_boards_or_a_line_that_exists(text in "[\\[\\](),\"Q.01 2#/*|:…\n\\-é]{0,60}") {
        prop_assert!(gives_boards_or_a_line(&text));
    }

    #[test]
    fn damaged_files_give_boards_or_a_line(
        (_, text) in prop::sample::select(forms().collect::<Vec<_>>()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<Option<u8>>()), 1..5),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (place, byte) in edits {
            let index = place.index(bytes.len());
            bytes.splice(index..=index, byte);
        }
        match decode(&bytes) {
            Ok(text) => prop_assert!(gives_boards_or_a_line(&text), "{}", text),
            Err(error) => prop_assert_eq!(error, ReadError::NotText),
        }
    }
}
