//! `treblecross values`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use engine::nim::listing;

use super::arguments::{self, Threads};
use super::bfile::OpenFile;
use super::failure::{Failure, say};
use super::progress::Progress;
use super::record;
use super::sequence::{Sequence, within_memory};
use super::subject::Subject;

const EXAMPLES: &str = "\
FILE is locked during the run, and FILE.checksum is kept beside it. Stop at any time, and give the
same command to go on. A file with no checksum, or one that has changed, is verified first, and is
left as it is if a value is wrong. A run takes 2 bytes of memory a board.

With --record there is no b-file, and memory does not grow. The output is a line at each power of
two: the largest value, the rare boards, the zeros and a hash. CHECKPOINT takes 17 MB, or 5 bytes
for each heap up to the last rare one.

Examples:
  treblecross values 30                   to standard output
  treblecross values 2^20 values.txt      to a file
  treblecross values 2^22 values.txt      further, from where that ended
  treblecross values 100 --game Kayles    another octal game, by heap from heap 0
  treblecross values 2^30 --record run    as far as anyone has published
  treblecross values 2^36 --game Officers --record officers";

/// Write the nim values of the boards from 1 to N, as a b-file: a line `n G(n)` each
#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Values {
    /// The last board, or with --game the last heap
    #[arg(value_parser = arguments::board)]
    n: u64,
    /// The b-file to write or continue [default: standard output]
    file: Option<PathBuf>,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    threads: Threads,
    /// Continue a FILE that has no checksum without verifying more than its start
    #[arg(long, requires = "file")]
    trust: bool,
    /// Keep only a checkpoint, made or continued here, and print summaries in place of the values
    #[arg(long, value_name = "CHECKPOINT", conflicts_with_all = ["file", "trust"])]
    #[arg(value_parser = PathBufValueParser::new().try_map(checkpoint))]
    record: Option<PathBuf>,
}

fn checkpoint(path: PathBuf) -> Result<PathBuf, &'static str> {
    let refusal = "a checkpoint is read again, so it must be a file and not the output.";
    if path == Path::new("-") { Err(refusal) } else { Ok(path) }
}

impl Values {
    pub fn run(self) -> Result<(), Failure> {
        let (subject, threads) = (self.subject, self.threads.count());
        if let Some(checkpoint) = &self.record {
            return record::run(subject, self.n, checkpoint, threads);
        }
        let last = within_memory(subject, self.n)?;
        let Some(path) = self.file.filter(|path| path != Path::new("-")) else {
            return print(Sequence::after(subject, &[], last, threads)?, last);
        };
        let (file, sequence) = OpenFile::open(&path, subject, last, threads, self.trust)?;
        continue_file(sequence, last, file, &path)
    }
}

fn print(mut sequence: Sequence, last: usize) -> Result<(), Failure> {
    let mut progress = Progress::beside_output("computing", 0, last as u64);
    let mut first = if sequence.subject.game.is_some() { 0 } else { 1 };
    while first <= last {
        sequence.step(last, &mut progress)?;
        let mut text = Vec::new();
        listing::write(&mut text, first, &sequence.values()[first..], b' ');
        io::stdout().write_all(&text).map_err(Failure::output)?;
        first = sequence.last() + 1;
    }
    Ok(())
}

fn continue_file(
    mut sequence: Sequence,
    last: usize,
    mut file: OpenFile,
    path: &Path,
) -> Result<(), Failure> {
    let (known, started) = (file.last(), Instant::now());
    let mut progress = Progress::new("computing", known.min(last) as u64, last as u64);
    while file.last() < last {
        sequence.step(last, &mut progress)?;
        file.append(sequence.values())?;
    }
    drop(progress);
    file.save_checksum();
    let (name, noun, seconds) =
        (path.display(), sequence.subject.noun(), started.elapsed().as_secs_f64());
    say(match file.last() - known {
        0 => format!("{name} already goes up to {noun} {known}"),
        new => {
            format!("{name} now goes up to {noun} {}: {new} more in {seconds:.1} s", file.last())
        }
    });
    Ok(())
}
