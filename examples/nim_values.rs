//! Writes the nim values of Treblecross as an OEIS b-file, natively and with no limit but memory.
//!
//! ```text
//! cargo run --release --example nim_values -- 2^23 values.txt
//! ```
//!
//! If the file exists, the run goes on from its last whole line. Without a file, the values go to
//! standard output. Progress goes to standard error.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Seek, SeekFrom, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use treblecross::nim::listing::{self, ReadError};
use treblecross::nim::{Instructions, Solver};
use treblecross::number;

const USAGE: &str = "usage: nim_values LAST_BOARD [FILE]
Writes the lines `n G(n)` for n = 1..LAST_BOARD, such as 100000, 1e7 or 2^26.
An existing FILE is continued, even if its last line was cut off.";

/// The solver numbers heaps in 32 bits.
const LAST_BOARD: u64 = u32::MAX as u64 - 16;
const STEP: usize = 1 << 15;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match &arguments[..] {
        [flag] if flag == "-h" || flag == "--help" => {
            writeln!(io::stdout(), "{USAGE}").map_err(|e| e.to_string())
        }
        [last] => run(last, None),
        [last, path] => run(last, Some(path)),
        _ => Err(USAGE.to_owned()),
    };
    result.map_or_else(
        |message| {
            eprintln!("{message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(last: &str, path: Option<&str>) -> Result<(), String> {
    let last = number::read(last, 1..=LAST_BOARD)
        .map_err(|why| format!("`{last}` is not a board from 1 to {LAST_BOARD} ({why:?})"))?
        as usize;
    let mut solver = Solver::new();
    solver.reserve(last);
    let mut output: Box<dyn Write> = match path {
        Some(path) => Box::new(resume(path, &mut solver).map_err(|why| format!("{path}: {why}"))?),
        None => Box::new(io::stdout()),
    };

    let (started, resumed) = (Instant::now(), solver.last_board());
    eprintln!("{resumed} boards known; using {}", Instructions::available()[0].name());
    let (pause, end) = if io::stderr().is_terminal() { (1, '\r') } else { (30, '\n') };
    let mut reported = started;
    while solver.last_board() < last {
        let first = solver.last_board() + 1;
        solver
            .solve_to(last.min(first + STEP - 1))
            .map_err(|overflow| format!("too large: {overflow}"))?;
        let mut text = Vec::new();
        listing::write(&mut text, first, &solver.values()[first..], b' ');
        match output.write_all(&text) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(()),
            written => written.map_err(|error| format!("cannot write: {error}"))?,
        }
        if reported.elapsed() >= Duration::from_secs(pause) {
            reported = Instant::now();
            let done = solver.last_board();
            let rate = (done - resumed) as f64 / started.elapsed().as_secs_f64();
            eprint!(
                "{done} of {last}, {rate:.0} a second, {:.0} s left   {end}",
                (last - done) as f64 / rate
            );
        }
    }
    eprintln!("\n{} boards after {:.1} s", solver.last_board(), started.elapsed().as_secs_f64());
    Ok(())
}

/// Gives the solver the whole lines of the file, and leaves the file ready for the next line.
fn resume(path: &str, solver: &mut Solver) -> Result<File, Box<dyn std::error::Error>> {
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    let listing = match listing::read(BufReader::new(&file)) {
        Ok(listing) => listing,
        Err(ReadError::Io(error)) => return Err(error.into()),
        Err(ReadError::BadLine(line)) => {
            return Err(format!("line {line} is not `{line} VALUE`; the file is unchanged").into());
        }
    };
    // Each value depends on all before it, so computing the last ones again catches a file of
    // another sequence, and most damage.
    let (trusted, checked) = listing.values.split_at(listing.values.len().saturating_sub(STEP));
    solver.extend(trusted)?;
    solver.solve_to(listing.values.len())?;
    if solver.values()[trusted.len() + 1..] != *checked {
        return Err("these are not the nim values of Treblecross; the file is unchanged".into());
    }
    file.set_len(listing.bytes)?;
    file.seek(SeekFrom::End(0))?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::run;

    #[test]
    fn it_resumes_its_own_output_and_leaves_other_files_alone() {
        let path = std::env::temp_dir().join(format!("treblecross-{}.txt", std::process::id()));
        let run_on = |text: &str| {
            fs::write(&path, text).unwrap();
            (run("3,000", path.to_str()).is_ok(), fs::read_to_string(&path).unwrap())
        };
        let (_, whole) = run_on("");
        assert!(whole.starts_with("1 1\n") && whole.contains("\n1000 39\n"));
        assert_eq!(whole.lines().count(), 3_000);
        for cut in 20_000..20_012 {
            assert!(run_on(&whole[..cut]) == (true, whole.clone()), "{cut}");
        }
        for other in ["my notes", "1 1\n2 2\n3 3\n"] {
            assert_eq!(run_on(other), (false, other.to_owned()));
        }
        fs::remove_file(path).unwrap();
    }
}
