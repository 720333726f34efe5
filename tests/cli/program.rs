use std::io::{Read, Write};

use super::{Folder, finish};

#[test]
fn count_prints_every_digit() {
    let folder = Folder::new();
    for (n, games) in [("0", "1\n"), ("13", "41\n"), ("1e2", "1743689586432\n")] {
        assert_eq!(folder.run(&format!("count {n}")).succeeds().output, games);
    }
    let long = folder.run("count 100,000").succeeds().output;
    assert_eq!((long.len(), &long[..12]), (12_214, "235218258510"));
}

#[test]
fn table_prints_every_digit_and_leaves_a_cell_past_its_limit_empty() {
    let folder = Folder::new();
    let cells = |n: &str| {
        let output = folder.run(&format!("table {n} {n}")).succeeds().output;
        let line = output.strip_prefix("n,shortest,longest,games,orders,nim\n").unwrap();
        line.strip_suffix('\n').unwrap().split(',').map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(cells("12"), ["12", "3", "4", "31", "456", "0"]);
    for n in ["123", "1e6"] {
        assert_eq!(cells(n)[3], folder.run(&format!("count {n}")).succeeds().output.trim());
    }
    assert_eq!(cells("1e12")[3..], ["", "", ""]);
    assert_eq!(folder.run("table 5 1").status, 2);
}

#[test]
fn table_prints_the_csv_of_the_page_for_a_spreadsheet() {
    let table =
        |range: &str| Folder::new().run(&format!("table {range} --spreadsheet")).succeeds().output;
    let heading = "n,shortest,longest,games,orders,nim\r\n";
    assert_eq!(table("12 13"), format!("{heading}12,3,4,31,456,0\r\n13,3,5,41,900,4\r\n"));
    assert!(table("1000 1000").ends_with(",39\r\n"));
    assert!(table("1e12 1e12").ends_with(" (122123423443 digits),,\r\n"));
}

#[test]
fn every_command_has_help_with_examples() {
    for command in ["", "judge", "count", "table", "values", "verify", "period"] {
        let help = Folder::new().run(&format!("{command} --help")).succeeds().output;
        assert!(
            help.split_once("Examples:").unwrap().1.contains(&format!("treblecross {command}"))
        );
    }
}

#[test]
fn bad_arguments_get_a_sentence_and_no_output() {
    for (arguments, cause) in [
        ("", "Usage"),
        ("count 1e8", "from 0 to 10000000"),
        ("count -3", "from 0 to"),
        ("count 1.5", "whole number"),
        ("values 0", "from 1 to"),
        ("values 9 --threads 0", "from 1 to"),
        ("values 1e15", "of memory"),
        ("values 9 .", "not an ordinary file"),
        ("values 9 --record -", "must be a file"),
        ("values 9 --record .", "not an ordinary file"),
        ("values 9 b --record r", "cannot be used with"),
        ("period 007", "0.007"),
        ("period Nim", "no finite octal code"),
        ("period 0.6 --seconds 0", "above 0"),
        ("values 1e15 --game 0.6", "of memory"),
        ("values 9 --game 0.333...", "has no end"),
        ("period 0.8", "from 0 to 7"),
        ("period chess", "Officers"),
        ("table 5 4", "comes after"),
        ("table 1 1e19", "from 0 to"),
        ("judge --format spoj", "uva10561"),
        ("judge missing.txt", "missing.txt: No such file or directory."),
        ("verify missing.txt", "missing.txt: No such file or directory."),
    ] {
        let folder = Folder::new();
        assert_eq!(folder.run(arguments).fails_with(cause).output, "");
        assert_eq!(folder.0.read_dir().unwrap().count(), 0, "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    for arguments in ["values 2^24", "count 1e6", "table 1 1e18", "judge"] {
        let mut child = folder.start(arguments);
        let mut stdin = child.stdin.take().unwrap();
        std::thread::spawn(move || while stdin.write_all(b".....\n").is_ok() {});
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        assert_eq!(finish(child).succeeds().errors, "");
    }
}
