//! `treblecross values --record`, run as a process.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use engine::nim::{Solver, Split, plain};
use sha2::{Digest, Sha256};

/// G(0), G(1), … by the plain recurrence, past several changes of the split.
static PLAIN: LazyLock<Vec<u16>> =
    LazyLock::new(|| plain::values(24_000).iter().map(|value| value.0).collect());

/// The checkpoint of a run to board 100.
const SAMPLE: &[u8] = include_bytes!("samples/checkpoint-1.bin");

/// A place for a checkpoint, where there is none yet.
fn place(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("record-{name}"));
    _ = fs::remove_file(&path);
    _ = fs::remove_file(path.with_added_extension("lock"));
    path
}

fn command(last: &str, path: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_treblecross"));
    command.args(["values", last, "--threads", "2", "--record"]).arg(path);
    command
}

/// The lines of the output, or the message.
fn record(last: &str, path: &Path) -> Result<Vec<String>, String> {
    let run = command(last, path).output().unwrap();
    let [output, errors] = [run.stdout, run.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if run.status.success() { Ok(output.lines().map(String::from).collect()) } else { Err(errors) }
}

/// The summary of `g`, which are the values from board 0, as the manual defines it.
fn summary(g: &[u16], mask: u16) -> String {
    let boards =
        |test: &dyn Fn(u16) -> bool| (1..g.len()).filter(|&n| test(g[n])).collect::<Vec<_>>();
    let largest = *g.iter().max().unwrap();
    let (rare, zeros) = (
        boards(&|value| Split { mask, swapped: None }.is_rare(0, value)),
        boards(&|value| value == 0),
    );
    let hash = g[1..].chunks(1 << 16).fold(Vec::new(), |mut bytes, block| {
        bytes.extend(block.iter().flat_map(|value| value.to_le_bytes()));
        Sha256::digest(bytes).to_vec()
    });
    let hash: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
    format!(
        "{}\t{largest}\t{}\t{mask:#x}\t{}\t{}\t{}\t{}\t{hash}",
        g.len() - 1,
        boards(&|value| value == largest)[0],
        rare.len(),
        rare.last().unwrap(),
        zeros.len(),
        zeros.last().unwrap(),
    )
}

#[test]
fn it_sums_up_each_power_of_two_and_the_last_board() {
    let path = place("summaries");
    let lines = record("20000", &path).unwrap();
    assert_eq!(lines.len(), 17);
    assert!(lines[0].starts_with("boards\tlargest\t"));
    assert_eq!(
        lines[15..],
        [summary(&PLAIN[..=1 << 14], 0x1b8), summary(&PLAIN[..=20_000], 0x1b8)]
    );
    assert_eq!(record("20000", &path).unwrap(), lines);
    for nearer in ["1000", "1024"] {
        assert_eq!(record(nearer, &path), record(nearer, &place("nearer")));
    }
    assert_eq!(record("20000", &path).unwrap(), lines, "a nearer board loses nothing");
}

#[test]
fn it_keeps_a_second_run_out_and_survives_being_killed() {
    let path = place("killed");
    let mut first = command("2^40", &path).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    let is_saved = lines.any(|line| line.unwrap().starts_with("65536\t"));
    let second = record("10", &path);
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(is_saved && second.unwrap_err().contains("another run"));

    // What a kill in the middle of a save leaves.
    fs::write(path.with_added_extension("new"), "treblecross check").unwrap();
    let mut solver = Solver::new();
    solver.solve_to(1 << 17).unwrap();
    assert_eq!(record("2^17", &path).unwrap()[18], summary(solver.values(), 0x7b8));
}

#[test]
fn a_killed_run_of_another_game_has_the_hashes_of_an_unbroken_one() {
    let (path, officers) = (place("officers"), ["--game", "Officers"]);
    let mut first = command("2^40", &path).args(officers).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    let is_saved = lines.any(|line| line.unwrap().starts_with("65536\t"));
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(is_saved && record("2^18", &path).unwrap_err().contains("give --game 0.6"));

    let [resumed, unbroken] = [path, place("unbroken")].map(|path| {
        String::from_utf8(command("2^18", &path).args(officers).output().unwrap().stdout).unwrap()
    });
    assert_eq!(resumed, unbroken);
    // Flammenkamp counts 1,584 rare heaps with heap 0, and the last is 20,627.
    assert!(unbroken.starts_with("heaps\t") && unbroken.contains("\t0x1ee\t1583\t20627\t"));
}

#[test]
fn it_goes_on_from_a_checkpoint_of_version_1() {
    let path = place("sample");
    fs::write(&path, SAMPLE).unwrap();
    assert_eq!(record("5000", &path).unwrap()[14], summary(&PLAIN[..=5_000], 0xb8));
}

#[test]
fn it_leaves_any_other_file_alone() {
    let path = place("other");
    let flipped = |at: usize| {
        let mut bytes = SAMPLE.to_vec();
        bytes[at] ^= 2;
        bytes
    };
    for (bytes, cause) in [
        (b"1 1\n2 1\n".to_vec(), "not a checkpoint"),
        (flipped(23), "another version"),
        (flipped(30), "damaged"),
        (flipped(SAMPLE.len() - 40), "damaged"),
        (SAMPLE[..SAMPLE.len() - 1].to_vec(), "damaged"),
        (SAMPLE[..26].to_vec(), "damaged"),
    ] {
        fs::write(&path, &bytes).unwrap();
        assert!(record("200", &path).unwrap_err().contains(cause), "{cause}");
        assert!(fs::read(&path).unwrap() == bytes && !path.with_added_extension("lock").exists());
    }
    assert!(record("200", &path.join("in a file")).unwrap_err().contains("in a file"));
}
