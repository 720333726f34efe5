use fastrand::Rng;
use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;
use treblecross_engine::game::judge::{Remark, joined};
use treblecross_engine::game::notation::{NotationError, read};

use super::Judged;

#[test]
fn every_form_is_read() {
    let forms = [
        "[0, 0, 1, 0, 0]",
        "0 0 1 0 0",
        "0,0,1,0,0",
        "0;0;1;0;0",
        "0\t0\t1\t0\t0",
        "(0,0,1,0,0)",
        "{0, 0, 1, 0, 0};",
        "[0 0 1 0 0]",
        "[0. 0. 1. 0. 0.]",
        "[[0, 0, 1, 0, 0]]",
        "0,0,1,0,0,,,",
        "\"0,0,1,0,0\"",
        "\"0\",\"0\",\"1\",\"0\",\"0\"",
        "[\n  0,\n  0,\n  1,\n  0,\n  0,\n]",
        "[0, 0,\r\n 1, 0,\r\n\r\n 0]",
        "[False, False, True, False, False]",
        "0 0 X 0 0",
        "00X00",
        "[, , X, , ]",
        ",,X,,",
        ";;x;;",
        ",,1,,",
        "['', '', 'X', '', '']",
        "['' '' 'X' '' '']",
        "[' ' ' ' 'X' ' ' ' ']",
        "[\n'',\n'',\n'X',\n'',\n''\n]",
        "[\" \", \" \", \"X\", \" \", \" \"]",
        "[None, None, 'X', None, None]",
        "[null,null,\"x\",null,null]",
        "[‘’, ‘’, ‘X’, ‘’, ‘’]",
        "['.', '.', 'X', '.', '.']",
        "[_, _, X, _, _]",
        "\"[None, None, 'X', None, None]\"",
        "| | |X| | |",
        "│ │ │X│ │ │",
        "|   |   | X |   |   |",
        "    | | |X| | |",
        "|_|_|X|_|_|",
        "|___|___|_X_|___|___|",
        "|-|-|X|-|-|",
        ". | . | X | . | .",
        "|..X..|",
        "|___||___||_X_||___||___|",
        "|   ||   || X ||   ||   |",
        "- ..X..",
        "* ..X..",
        "• . . X . .",
        "- [0, 0, 1, 0, 0]",
        "- - X - -",
        "```text\n..X..\n```",
        "~~~c++\n..X..\n~~~",
        "| 1 | 2 | X | 4 | 5 |",
        "┌─┬─┬─┬─┬─┐\n│ │ │X│ │ │\n└─┴─┴─┴─┴─┘",
        "+-+-+-+-+-+\n| | |X| | |\n+-+-+-+-+-+",
        "-----------\n| | |X| | |\n-----------",
        "|1|2|3|4|5|\n|--|--|--|--|--|\n| | |X| | |",
        "[ ][ ][X][ ][ ]",
        "[ ] [ ] [x] [ ] [ ]",
        "[][][X][][]",
        "( )( )(X)( )( )",
        "□□☒□□",
        "☐☐☒☐☐",
        "⬜⬜❌⬜⬜",
        "⬜\u{fe0f}⬜\u{fe0f}✖\u{fe0f}⬜\u{fe0f}⬜\u{fe0f}",
        "．．Ｘ．．",
        "[..X..]",
        "\"..X..\";;",
        "2X2",
        "[2X2]",
        "2x2",
        "2 X 2",
        "2×2",
        "1 2 X 4 5",
        "1 2 3 4 5\n. . X . .",
        "0 1 2 3 4\n..X..",
        "12345\n..X..",
        "..X..\n1 2 3 4 5",
        " 1 2 3 4 5\n┌─┬─┬─┬─┬─┐\n│ │ │X│ │ │\n└─┴─┴─┴─┴─┘",
        "1 2 3 4 5\n | |X| | ",
        "1\t2\t3\t4\t5\n\t\tX\t\t",
        "1,2,3,4,5\n,,X,,",
    ];
    for form in forms {
        assert_eq!(read(form).map(|position| position.to_string()), Ok("..X..".into()), "{form}");
        let judged = Judged::by_shape(&format!("3\nX...\n{form}\n...X"));
        assert_eq!(
            (judged.boards(), judged.remarks),
            (["X...", "..X..", "...X"].map(String::from).into(), vec![]),
            "{form}"
        );
    }
}

#[test]
fn short_forms_are_read() {
    for (form, board) in [
        ("5", "....."),
        (" +5 ", "....."),
        ("[5]", "....."),
        ("1", "."),
        ("10", ".........."),
        ("[0]", "."),
        ("[ ]", "."),
        ("| |", "."),
        ("|X|", "X"),
        ("['']", "."),
        ("[X, ]", "X."),
        ("['X',]", "X"),
        ("1,0", "X."),
        ("0,1", ".X"),
        ("0 1", ".X"),
        ("1X1", ".X."),
        ("0X3", "X..."),
        ("X0X2", "XX.."),
        ("X |   |  ", "X.."),
        ("[, , ]", "..."),
        ("00000", "....."),
    ] {
        assert_eq!(read(form).map(|position| position.to_string()), Ok(board.into()), "{form}");
    }
    assert_eq!(read("1,000").unwrap().size(), 1_000);
}

#[test]
fn a_sum_is_the_board_with_those_runs() {
    let board = ".......X...........X...........";
    for form in ["5+7+9", " 5 + 7 +9 ", "(5+7+9)", "\"5+7+9\",,", "5\u{a0}＋\t7 ⊕ 9"] {
        assert_eq!(read(form).map(|position| position.to_string()), Ok(board.into()), "{form}");
        assert_eq!(Judged::by_shape(&format!("2\n{form}\n.X")).boards(), [board, ".X"], "{form}");
    }
    // These look like square numbers, a list of cells, and a number in groups.
    for lengths in [vec![1, 2, 3], vec![1, 1], vec![1, 100]] {
        for plus in ["+", " +", "+ ", " + "] {
            assert_eq!(run_lengths(&joined(&lengths, plus)), lengths, "{plus:?}");
        }
    }
    assert_eq!(read("0+3"), read("..X....."));
}

fn run_lengths(text: &str) -> Vec<usize> {
    read(text).unwrap().runs().iter().map(|run| run.len).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_runs_are_read_back_from_their_sum(lengths in vec(1..200usize, 2..9), plus in " ?\\+ ?") {
        prop_assert_eq!(run_lengths(&joined(&lengths, &plus)), lengths);
    }

    #[test]
    fn what_is_nearly_a_sum_is_read_or_refused(text in "[0-9]{1,3}[0-9+＋⊕ \u{a0}(),Xé]{0,12}") {
        match read(&text) {
            Ok(position) => prop_assert_eq!(read(&position.to_string()), Ok(position)),
            Err(NotationError::Character { found, place }) => {
                prop_assert_eq!(text.chars().nth(place - 1), Some(found));
            }
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}

#[test]
fn two_readings_are_both_named_and_neither_is_chosen() {
    for (text, one, other) in [
        ("00100", "the empty board of size 100", "\"..X..\""),
        ("0+1", "\"..X...\"", "\".X\""),
        ("1×12", "the empty board of size 12", "\".X............\""),
        ("7 x 1", "the empty board of size 7", "\".......X.\""),
        ("- --X--", "\"..X..\"", "\"...X..\""),
        ("0X0", "\"X\"", "\".X.\""),
        ("1 X 3", "\".X...\"", "\".X.\""),
        (" | |X| | ", "\".X.\"", "\"..X..\""),
        ("–X", "\".X\"", "\"..X\""),
        ("[1]", "the empty board of size 1", "\"X\""),
        (",,,", "an empty line", "the empty board of size 4"),
    ] {
        let Err(NotationError::Ambiguous(a, b)) = read(text) else {
            panic!("{text}: {:?}", read(text))
        };
        assert_eq!([a.to_string(), b.to_string()], [one, other]);
    }
}

#[test]
fn the_positions_of_a_list_are_never_joined() {
    for list in [
        "- ..X....\n- X......",
        r#"["..X....", "X......"]"#,
        "[\n'2X4',\n'X......',\n]",
        "[[0,0,1,0,0,0,0], [1,0,0,0,0,0,0]]",
    ] {
        assert_eq!(Judged::by_shape(list).boards(), ["..X....", "X......"], "{list}");
        assert_eq!(read(list), Err(NotationError::Several), "{list}");
    }
    for line in [".......\t.......", "..X.... X......"] {
        assert!(matches!(read(line), Err(NotationError::OneOrSeveral(one, 2)) if one.size == 14));
        assert_eq!(Judged::by_shape(line).boards(), ["?"]);
    }
    assert_eq!(Judged::by_shape("10\n..... ..X..\n0").boards(), [".......X.."]);
    assert_eq!(read("... X ..."), read("3X3"));
}

#[test]
fn a_reading_by_rule_mentions_the_other() {
    for (text, meant) in [("\t\tX\t\t", "..X.."), ("X   X", "X...X"), ("1001", "X..X")] {
        let judged = Judged::by_shape(text);
        assert!(judged.cases[0].position.is_ok());
        assert!(
            matches!(judged.remarks[..], [Remark::Doubt { line: 1, other, .. }] if other.start() == meant),
            "{text}"
        );
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    use NotationError::*;
    let at = |found, place| Character { found, place };
    for (text, error) in [
        ("..O..", at('O', 3)),
        ("[None, 'O']", at('O', 9)),
        ("| |O|", at('O', 4)),
        ("[ ][O]", at('O', 5)),
        ("2X2O", at('O', 4)),
        ("0 0 2", at('2', 5)),
        ("⬜⭕", at('⭕', 2)),
        ("[0, 1] 1", at('1', 8)),
        ("..\u{85}..", at('\u{85}', 3)),
        ("..\u{b}..", at('\u{b}', 3)),
        ("\u{c}", at('\u{c}', 1)),
        ("[0,\u{85}1]", at('\u{85}', 4)),
        ("..X\0", at('\0', 4)),
        ("[0,,1]", Cell(4)),
        ("[X, 1]", Cell(4)),
        ("..X,...", Cell(1)),
        ("2. ..X", Number(1)),
        ("..2X", Number(3)),
        ("5+a", at('a', 3)),
        ("5+7+", at('+', 4)),
        ("5 + + 7", at('+', 3)),
        ("5+7 9", Number(5)),
        ("1000+996", TooLong(2_001)),
        ("5+99999999999999999999999", Huge),
        ("4, 9", Lengths(4, 9, false)),
        ("[4, 9, 2]", Lengths(4, 9, true)),
        ("[0, 1", Unclosed),
        ("40\u{c}", at('\u{c}', 3)),
        ("[]", Empty),
        ("0", Empty),
        ("2001", TooLong(2_001)),
        ("2000X", TooLong(2_001)),
        ("99999999999999999999999X", Huge),
        ("1e30", Huge),
        ("2X2\n3X3", Several),
        ("1 2 3 4 5", NoBoard),
        ("1 2 3\n..X..", WrongSize { said: 3, found: 5 }),
    ] {
        assert_eq!(read(text), Err(error), "{text:?}");
    }
}

#[test]
fn a_very_long_line_is_read_only_as_marks() {
    let long = |piece: &str| piece.repeat(300_000);
    let judged = Judged::by_shape(
        &[long(" "), long(" ") + "..X", long("."), long("0,"), long("a")].join("\n"),
    );
    let errors: Vec<_> = judged.cases.into_iter().map(|case| case.position.err()).collect();
    let letter = NotationError::Character { found: 'a', place: 1 };
    assert_eq!(
        errors,
        [None, Some(NotationError::TooLong(300_000)), Some(NotationError::Huge), Some(letter)]
    );
}

#[test]
fn a_row_of_separators_is_empty_where_empty_squares_are_zeros() {
    assert_eq!(Judged::by_shape("0;1\n;\n;\n１;０").boards(), [".X", "X."]);
    assert_eq!(Judged::by_shape(";X\n;").boards(), [".X", "?"]);
}

#[test]
fn a_bad_line_spoils_no_other() {
    let judged = Judged::by_shape("[0, 1\n..X\n-----\n|X| |\n[0,\n0]\n..\u{2028}..\n1 2 3");
    assert_eq!(judged.boards(), ["?", "..X", ".....", "X.", "..", "?", "?"]);
    assert_eq!(
        judged.cases.iter().map(|case| case.number).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 7, 8]
    );
}

#[test]
fn whatever_is_made_of_the_first_marks_reads_as_it_always_did() {
    let marks: Vec<char> = "Xx×✕._-·—… \t\u{a0}\"'`‘’“”„«»\u{feff}".chars().collect();
    let squares = |c| match c {
        'X' | 'x' | '×' | '✕' => "X",
        '.' | '_' | '-' | '·' => ".",
        '—' => "..",
        '…' => "...",
        _ => "",
    };
    let mut rng = Rng::with_seed(1);
    for _ in 0..5_000 {
        let line = |_| (0..rng.usize(..8)).map(|_| rng.choice(&marks).unwrap()).collect();
        let lines: Vec<String> = (0..4).map(line).collect();
        // A bullet, and a gap between two boards, are tested above.
        let may_be_list = |line: &String| {
            let words =
                line.split([' ', '\t', '\u{a0}', '\u{feff}']).filter(|word| !word.is_empty());
            let sizes =
                words.clone().map(|word| word.chars().map(squares).collect::<String>().len());
            let sizes: Vec<_> = sizes.filter(|&size| size > 0).collect();
            matches!(words.clone().next(), Some("-" | "·")) && words.count() > 1
                || sizes.len() > 1 && sizes.iter().all(|&size| size >= 3)
        };
        if lines.iter().any(may_be_list) {
            continue;
        }
        let boards = lines.iter().map(|line| line.chars().map(squares).collect::<String>());
        let boards: Vec<String> = boards.filter(|board| !board.is_empty()).collect();
        assert_eq!(Judged::by_shape(&lines.join("\n")).boards(), boards, "{lines:?}");
        assert_eq!(
            read(&lines.join("\n")).map(|all| all.to_string()).unwrap_or_default(),
            boards.concat()
        );
    }
}
