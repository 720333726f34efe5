use super::{Folder, bfile};

#[test]
fn a_range_is_right_only_if_all_its_boards_are() {
    let folder = Folder::new();
    folder.write(
        "good",
        format!("\u{feff}# G(n)\n0 0\n{}", bfile(3_000).trim_end()).replace('\n', "\r\n"),
    );
    assert_eq!(folder.run("verify good").succeeds().output, "Boards 1 to 3000 are right.\n");
    for range in
        ["--from 0", "--from 3000", "--to 1", "--from 1000 --to 1000", "--from 1e3 --to 3e3"]
    {
        folder.run(&format!("verify good {range}")).succeeds();
    }
    folder.write("bad", bfile(3_000).replace("\n1000 39\n", "\n1000 40\n"));
    folder.run("verify bad --to 999").succeeds();
    for range in ["", "--to 1000", "--from 1000", "--from 1000 --to 1000"] {
        assert_eq!(
            folder.run(&format!("verify bad {range}")).fails_with("board 1000 the value 40").output,
            ""
        );
    }
}

#[test]
fn boards_that_are_not_there_are_not_right() {
    let folder = Folder::new();
    folder.write("b", bfile(100));
    folder.write("cut", bfile(100) + "10");
    folder.write("empty", "# nothing\n");
    for (arguments, cause) in [
        ("b --to 101", "ends at board 100"),
        ("b --from 101", "ends at board 100"),
        ("b --from 9 --to 8", "comes after"),
        ("cut", "cut off"),
        ("empty", "no values"),
    ] {
        folder.run(&format!("verify {arguments}")).fails_with(cause);
    }
    folder.run("verify cut --to 100").succeeds();
}

#[test]
fn a_checksum_is_not_taken_for_a_proof() {
    let folder = Folder::new();
    folder.write("b", bfile(1_000).replace("\n1000 39\n", "\n1000 40\n"));
    folder.run("values 1100 b --trust").succeeds();
    folder.run("verify b").fails_with("board 1000");
}
