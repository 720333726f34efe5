//! `treblecross judge`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use engine::game::judge::{Choice, Format, Found, Reader, Remark};

use super::failure::{Failure, say};
use super::lines::Lines;
use super::progress::Progress;

/// How many faults are explained, and how many doubts. A file may have millions.
const EXPLAINED: u64 = 20;

const EXAMPLES: &str = "\
A position may be written ..X.., 2X2, [0, 0, 1, 0, 0], | | |X| | | or [ ][ ][X][ ][ ], and a number
alone is the empty board of that size. It has up to 10,000 squares. A case that cannot be judged
is answered INVALID and explained on standard error, and the status is then 1.

Examples:
  echo ..X....... | treblecross judge
  treblecross judge --format lightoj1229 cases.in | diff - mine.out
  seq 3 50 | treblecross judge --format poj3537";

/// Say who wins each position, in the output format of a contest judge
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Judge {
    /// Whose input and output [default: uva11840 or poj3537 if the input has their shape, else
    /// uva10561]
    #[arg(long, short, value_name = "NAME", ignore_case = true, value_parser = formats())]
    format: Option<Format>,
    /// The input, of any length [default: standard input]
    file: Option<PathBuf>,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let described = Format::ALL.map(|format| {
        PossibleValue::new(format.key()).help(match format {
            Format::Uva10561 => {
                "a count, then a position a line: WINNING and the squares, or LOSING"
            }
            Format::LightOj1229 => "the same input: Case k: and the squares, or 0",
            Format::Uva11840 => "a size and a position, again and again, then 0: S or N",
            Format::Poj3537 => "a size a line: 1 or 2, the player who wins",
        })
    });
    PossibleValuesParser::new(described).try_map(|name| {
        Format::ALL.into_iter().find(|format| format.key().eq_ignore_ascii_case(&name)).ok_or(name)
    })
}

impl Judge {
    pub fn run(self) -> Result<(), Failure> {
        let choice = self.format.map_or(Choice::ByShape(None), Choice::Only);
        let Some(path) = self.file.filter(|path| path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                say("type a position on each line, and end with Ctrl-D");
            }
            return judge(io::stdin().lock(), Path::new("standard input"), choice, None);
        };
        let file = File::open(&path).map_err(|error| Failure::on(&path, error))?;
        let bytes = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        judge(file, &path, choice, bytes.map(|bytes| Progress::beside_output("judging", 0, bytes)))
    }
}

fn judge(
    input: impl Read,
    name: &Path,
    choice: Choice,
    progress: Option<Progress>,
) -> Result<(), Failure> {
    let unreadable = |error| Failure::on(name, error);
    let mut lines = Lines::new(input);
    let mut reader = Reader::new(choice);
    let output = BufWriter::new(io::stdout().lock());
    let mut answers = Answers { output, progress, cases: 0, faults: 0, doubts: 0 };
    while let Some(line) = lines.next_line().map_err(unreadable)? {
        reader.push(&line);
        answers.give(&mut reader).map_err(Failure::output)?;
        // A program at the other end of a pipe may wait for this answer before it asks again.
        if lines.may_wait() {
            answers.output.flush().map_err(Failure::output)?;
            if let Some(progress) = &mut answers.progress {
                progress.set(lines.bytes);
            }
        }
    }
    reader.finish();
    answers.give(&mut reader).and_then(|()| answers.output.flush()).map_err(Failure::output)?;
    match answers.faults {
        0 => Ok(()),
        1..=EXPLAINED => Err(Failure::Explained),
        faults => Err(Failure::new(format!("those are the first {EXPLAINED} of {faults} faults"))),
    }
}

struct Answers {
    output: BufWriter<StdoutLock<'static>>,
    progress: Option<Progress>,
    cases: u64,
    faults: u64,
    doubts: u64,
}

impl Answers {
    /// Answers all that the reader has ready.
    fn give(&mut self, reader: &mut Reader) -> io::Result<()> {
        while let Some(found) = reader.pop() {
            match found {
                Found::Case(case) => {
                    self.cases += 1;
                    let verdict = case.verdict();
                    let answer = reader.format().unwrap_or_default().answer(self.cases, &verdict);
                    self.output.write_all(answer.as_bytes())?;
                    if let Err(why) = verdict {
                        self.explain(true, format_args!("line {}: {why}", case.number))?;
                    }
                }
                Found::Remark(remark @ Remark::TwoFormats) => {
                    self.explain(true, format_args!("{remark} with --format"))?;
                }
                Found::Remark(remark) => self.explain(remark.is_fault(), remark)?,
            }
        }
        Ok(())
    }

    fn explain(&mut self, is_fault: bool, sentence: impl Display) -> io::Result<()> {
        let told = if is_fault { &mut self.faults } else { &mut self.doubts };
        *told += 1;
        if *told <= EXPLAINED {
            self.output.flush()?;
            match &self.progress {
                Some(progress) => progress.note(sentence),
                None => say(sentence),
            }
        }
        Ok(())
    }
}
