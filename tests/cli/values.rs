use std::time::Duration;

use super::{Folder, bfile};

/// The file after a run to board 1,100.
fn continued(text: &str) -> String {
    let folder = Folder::new();
    folder.write("b", text);
    folder.run("values 1100 b").succeeds();
    assert!(!folder.run("values 1100 b").succeeds().errors.contains("verified"));
    folder.read("b")
}

#[test]
fn values_go_to_the_output_or_to_a_file() {
    let folder = Folder::new();
    for threads in [1, 3] {
        assert_eq!(
            folder.run(&format!("values 3,000 --threads {threads}")).succeeds().output,
            bfile(3_000)
        );
    }
    assert_eq!(folder.run("values 1000 b").succeeds().output, "");
    for last in [3_000, 10] {
        assert!(!folder.run(&format!("values {last} b")).succeeds().errors.contains("verified"));
        assert_eq!(folder.read("b"), bfile(3_000));
    }
}

#[test]
fn other_peoples_files_are_continued_in_their_own_style() {
    let (start, whole) = (bfile(1_000), bfile(1_100));
    for head in ["# A071426\n#\n\n", "0 0\n", "\u{feff}", "\u{feff}# both\n0 0\n"] {
        assert_eq!(continued(&format!("{head}{start}")), format!("{head}{whole}"));
    }
    assert_eq!(continued(&format!("{start}\n \n")), whole);
    assert_eq!(continued(&format!("{start}# end")), whole.replace("\n1001 ", "\n# end\n1001 "));
    assert!(continued(&start.replace(' ', "\t")).ends_with(&whole[start.len()..]));
}

#[test]
fn a_file_cut_off_anywhere_is_completed() {
    for end in ["\n", "\r\n"] {
        let (start, whole) = (bfile(1_000).replace('\n', end), bfile(1_100).replace('\n', end));
        for cut in start.len() - 10..=start.len() {
            assert!(continued(&start[..cut]) == whole, "{cut}");
        }
    }
}

#[test]
fn a_whole_last_line_with_no_end_is_kept() {
    let (folder, text) = (Folder::new(), bfile(1_000));
    for last in [10, 1_000] {
        folder.write("b", text.trim_end());
        folder.run(&format!("values {last} b")).succeeds();
        assert_eq!(folder.read("b"), text.trim_end());
    }
    assert!(!folder.run("values 1001 b").succeeds().errors.contains("verified"));
    assert_eq!(folder.read("b"), bfile(1_001));
}

#[test]
fn a_wrong_value_is_found_wherever_it_is() {
    let folder = Folder::new();
    folder.run("values 100000 b").succeeds();
    let damaged = folder.read("b").replace("\n60000 512\n", "\n60000 513\n");
    for name in ["b", "without-checksum"] {
        folder.write(name, &damaged);
        folder
            .run(&format!("values 131072 {name}"))
            .fails_with("board 60000 the value 513, but it is 512");
        assert!(folder.read(name) == damaged);
    }
    folder.run("values 131072 b --trust").fails_with("board 60000");
    folder.run("values 100001 without-checksum --trust").succeeds();
}

#[test]
fn a_checksum_vouches_only_for_what_it_covers() {
    let folder = Folder::new();
    folder.run("values 1000 b").succeeds();
    let checksum = folder.read("b.checksum");
    assert_eq!(checksum, include_str!("samples/checksum-1.txt"));
    folder.write("b", bfile(1_000) + "1001 0\n");
    for checksum in [&checksum, &checksum.replace("boards 1000", "boards 1001"), "nonsense"] {
        folder.write("b.checksum", checksum);
        folder.run("values 2000 b").fails_with("board 1001");
    }
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_file_alone() {
    let folder = Folder::new();
    for (text, cause) in [
        ("my notes", "line 1: \"my notes\" is not board 1"),
        ("1 1\n3 1\n", "board 3, where board 2"),
        ("1 1\n2 70000\n", "too large"),
        ("1 1\n2 7", "the value 7"),
        ("1 1\n\0\0\0", "NUL"),
        ("1 1\r2 1\r", "CR alone"),
        ("0 0\n1 0\n2 0\n3 1\n", "by heap"),
        ("1\0 \x001\0", "UTF-16"),
    ] {
        folder.write("b", text);
        folder.run("values 100 b").fails_with(cause);
        assert_eq!((folder.read("b"), folder.read("b.checksum")), (text.into(), String::new()));
    }
}

#[test]
fn a_second_run_is_refused_and_a_killed_one_goes_on() {
    let folder = Folder::new();
    let mut first = folder.start("values 2^26 b --threads 1");
    while folder.read("b.checksum").is_empty() && first.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(20));
    }
    let second = folder.run("values 1000 b");
    first.kill().unwrap();
    first.wait().unwrap();
    second.fails_with("another run");
    let last = folder.read("b").lines().count() + 100;
    assert!(!folder.run(&format!("values {last} b")).succeeds().errors.contains("verified"));
    assert!(folder.read("b") == folder.run(&format!("values {last}")).output);
}

#[test]
fn a_run_that_is_killed_while_it_verifies_has_not_been_in_vain() {
    let folder = Folder::new();
    let text = folder.run("values 2^18 --game 0.6").output;
    folder.write("b", &text);
    let mut first = folder.start("values 2^26 b --game 0.6");
    while folder.read("b.checksum").is_empty() && first.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(2));
    }
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(folder.read("b") == text, "it was still verifying");
    assert!(!folder.run("values 2^18 b --game 0.6").succeeds().errors.contains("verified"));
    assert!(folder.read("b.checksum").contains("boards 262144\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn memory_that_the_system_denies_is_a_sentence() {
    let script = "ulimit -v 300000; exec \"$0\" values 2^28 --threads 1";
    let mut shell = std::process::Command::new("sh");
    let run = shell.args(["-c", script, env!("CARGO_BIN_EXE_treblecross")]).output().unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&run.stderr).contains("of memory"));
}
