//! Other octal games: `--game` and `period`.

use engine::nim::octal::Octal;

use super::{Folder, bfile};

/// The b-file of the heaps from 0 to `last`, by the plain recurrence.
fn by_heap(code: &str, last: usize) -> String {
    let mut heaps = Vec::new();
    code.parse::<Octal>().unwrap().extend(&mut heaps, last).unwrap();
    heaps.iter().enumerate().map(|(heap, value)| format!("{heap} {value}\n")).collect()
}

#[test]
fn values_are_by_heap_from_heap_0_and_a_file_of_them_goes_on_and_verifies() {
    for code in ["0.6", "0.007", "4.7", "Kayles"] {
        let folder = Folder::new();
        for last in [1, 2, 3, 4_000] {
            let run = |file| folder.run(&format!("values {last} {file} --game {code}")).succeeds();
            assert!(run("").output == by_heap(code, last), "{code} to {last}");
            assert!(!run("b").errors.contains("verified"));
            assert!(folder.read("b") == by_heap(code, last), "{code} to {last}");
            for from in [0, last] {
                folder.run(&format!("verify b --game {code} --from {from}")).succeeds();
            }
        }
        folder.write("b", by_heap(code, 500) + "501 99\n");
        folder.run(&format!("verify b --game {code}")).fails_with("heap 501 the value 99");
    }
}

#[test]
fn a_file_of_heaps_is_continued_with_or_without_its_heap_0() {
    let (folder, whole) = (Folder::new(), by_heap("0.77", 99));
    for (start, end) in [("0 0", &*whole), ("0 0\n1", &whole), ("1 1\n2 2\n", &whole[4..])] {
        folder.write("b", start);
        folder.run("values 99 b --game 0.77").succeeds();
        assert_eq!(folder.read("b"), end);
    }
}

#[test]
fn a_checksum_does_not_vouch_for_another_game() {
    let folder = Folder::new();
    folder.run("values 100 b --game 0.77").succeeds();
    let checksum = folder.read("b.checksum");
    for other in ["", "--game 0.07 --trust"] {
        folder.run(&format!("values 200 b {other}")).fails_with("give --game 0.77");
        assert_eq!(
            (folder.read("b"), folder.read("b.checksum")),
            (by_heap("0.77", 100), checksum.clone())
        );
    }
}

#[test]
fn a_file_that_fits_another_numbering_is_told_its_flag() {
    let folder = Folder::new();
    for (text, flags, hint) in [
        (by_heap("0.007", 2_000), "", "by heap: give --game 0.007"),
        (by_heap("0.007", 2_000), "--from 1500", "give --game 0.007"),
        (by_heap("0.04", 2_000), "--game 0.007", "give --game 0.04"),
        (bfile(2_000), "--game treblecross", "by board: leave out --game"),
    ] {
        folder.write("b", text);
        folder.run(&format!("verify b {flags}")).fails_with(hint);
    }
    folder.write("b", bfile(2_000).replace("\n1000 39\n", "\n1000 40\n"));
    assert!(!folder.run("verify b").fails_with("board 1000").errors.contains("--game"));
}

#[test]
fn a_period_is_proved_or_the_status_is_1() {
    for (arguments, status, answer) in [
        ("kayles --upto 1e15", 0, "period 12 from heap 71"),
        ("0.77 --upto 167", 0, "period 12 from heap 71"),
        ("0.77 --upto 166", 1, "no period proved up to heap 166"),
        ("•137", 0, "period 34 from heap 52"),
        ("0.127", 0, "period 4 from heap 46578"),
        ("0.007 --upto 5000", 1, "no period proved up to heap 5000"),
    ] {
        let run = Folder::new().run(&format!("period {arguments}"));
        assert_eq!((run.status, run.output), (status, format!("{answer}\n")));
        assert_eq!(run.errors.contains("rare heaps"), status == 1);
        assert_eq!(run.errors.is_empty(), status == 0);
    }
}

#[test]
fn a_survey_gives_a_line_for_each_game_and_the_prospects_of_the_unsolved() {
    let run = Folder::new().run("period Guiles S(2,5,7) 0.6 --upto 30000");
    let unsolved = "no period proved up to heap 30000\tlargest value 284; 1583 rare heaps, the last of them heap 20627";
    let lines =
        format!("0.15\tperiod 10 from heap 1\n0.0300303\tperiod 22 from heap 0\n0.6\t{unsolved}\n");
    assert_eq!((run.status, run.output), (1, lines));
    let timed = Folder::new().run("period 0.6 --seconds 0.2");
    assert!(timed.status == 1 && timed.output.starts_with("no period proved up to heap "));
}

#[test]
fn the_status_of_a_search_outlasts_a_closed_pipe() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_treblecross"));
    let run = command.args(["period", "Officers", "--upto", "1000"]).stdout(writer).output();
    assert_eq!(run.unwrap().status.code(), Some(1));
}

#[test]
fn trust_does_not_cover_a_file_of_another_game() {
    let folder = Folder::new();
    folder.write("b", by_heap("0.77", 100));
    folder.run("values 200 b --trust --game 0.6").fails_with("give --game 0.77");
    assert_eq!(folder.read("b"), by_heap("0.77", 100));
}

#[test]
fn the_pages_csv_and_values_between_commas_are_verified() {
    let folder = Folder::new();
    for (text, flags, checked) in [
        ("n,value\n1,1\n2,1\n3,1\n4,2\n5,2\n6,0\n", "", "Boards 1 to 6"),
        ("\u{feff}n;value\r\n1;1\r\n2;1\r\n", "", "Boards 1 to 2"),
        ("n\tvalue\n1\t1\n2\t1\n", "", "Boards 1 to 2"),
        ("n,value,\n1,1,\n2,1,\n", "", "Boards 1 to 2"),
        ("heap,value\n1,0\n2,0\n3,1\n", "--game 0.007", "Heaps 0 to 3"),
        ("1, 1, 1, 2,\n2, 0, ...", "", "Boards 1 to 6"),
        ("[0,1,1,1,2,2,0]", "", "Boards 1 to 6"),
        ("0, 0, 0, 1, 1, 1, 2", "--game 0.007", "Heaps 0 to 6"),
        ("0, 0, 1, 1, 1, 2", "--game 0.007", "Heaps 0 to 6"),
    ] {
        folder.write("b", text);
        assert!(
            folder.run(&format!("verify b {flags}")).succeeds().output.starts_with(checked),
            "{text}"
        );
    }
    folder.write("b", "1, 1, 1, 2, 3");
    folder.run("verify b").fails_with("board 5 the value 3");
    folder.write("b", "1, 1, one");
    folder.run("verify b").fails_with("\"one\", after 2 values");
}
