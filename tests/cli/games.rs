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
        assert_eq!(
            (run.status, run.output, run.errors),
            (status, format!("{answer}\n"), String::new())
        );
    }
}
