use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use super::{Folder, finish};

#[test]
fn each_judge_gets_its_output_from_a_file_and_from_a_pipe() {
    let folder = Folder::new();
    for (name, flags) in [
        ("uva10561-as-lists", ""),
        ("lightoj1229", "--format lightoj1229"),
        ("uva11840", ""),
        ("poj3537", ""),
    ] {
        let file = |end| fs::read_to_string(format!("tests/cases/{name}.{end}")).unwrap();
        folder.write("in", file("in"));
        for run in [
            folder.run(&format!("judge {flags} in")),
            folder.pipe(file("in"), &format!("judge {flags}")),
        ] {
            assert_eq!((run.status, run.output, run.errors), (0, file("out"), String::new()));
        }
    }
}

#[test]
fn a_file_gives_the_same_output_however_it_was_saved() {
    let text = "2\r\n…..\r\n…X….\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 7] = [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        "2;;;;;;;\r\n0;0;0;0;0;;;\r\n0;0;0;1;0;0;0;0\r\n".into(),
        "\"2\"\n\".....\"\n\"...X....\"".into(),
        "2 \n“—…”\n\n⬜\u{fe0f}⬜\u{fe0f}⬜\u{fe0f}❌….\u{a0}".into(),
    ];
    for file in files {
        assert_eq!(Folder::new().pipe(file, "judge").succeeds().output, "WINNING\n3\nLOSING\n\n");
    }
}

#[test]
fn no_other_encoding_is_guessed() {
    for file in [&b"2\r\n\x85..\r\n\x85X\x85.\r\n"[..], b".\0X\0", b"\0.\0X", b"\xff\xfe.\0X"] {
        assert_eq!(Folder::new().pipe(file, "judge").fails_with("save it as UTF-8").output, "");
    }
}

#[test]
fn bad_input_is_explained_and_fails() {
    let folder = Folder::new();
    let run = folder.pipe("3\r\n..O\r\n.....\r\n", "judge").fails_with("line 2: \"O\", at place 3");
    assert_eq!(run.fails_with("first line is 3").output, "INVALID\n\nWINNING\n3\n");
    folder.pipe("", "judge").fails_with("no squares");
    folder.pipe("..\u{c}..", "judge").fails_with("U+000C");
    folder.pipe("00100", "judge").fails_with("the empty board of size 100 or \"..X..\"");
    assert_eq!(folder.pipe("3\n4\n5\n6\n", "judge").fails_with("--format").output, "");
    let run = folder.pipe("?\n".repeat(500), "judge").fails_with("first 20 of 500 faults");
    assert_eq!(run.errors.lines().count(), 21);
}

#[test]
fn a_file_has_no_limit_but_a_line_has() {
    let text =
        format!("{}{}\n...\n", format!("{}\n", ".".repeat(194)).repeat(6_000), "X".repeat(9 << 20));
    let run = Folder::new().pipe(text, "judge").fails_with("line 6001: this is far past the limit");
    assert!(run.output == "LOSING\n\n".repeat(6_000) + "INVALID\n\nWINNING\n1 2 3\n");
}

#[test]
fn each_answer_comes_before_the_next_line_is_read() {
    let folder = Folder::new();
    let mut child = folder.start("judge --format poj3537");
    let output = BufReader::new(child.stdout.take().unwrap());
    let (answer, answers) = mpsc::channel();
    thread::spawn(move || output.lines().try_for_each(|line| answer.send(line.unwrap())));
    for (size, winner) in [(6, "2"), (7, "1"), (22, "2")] {
        writeln!(child.stdin.as_ref().unwrap(), "{size}").unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), winner);
    }
    finish(child).succeeds();
}
