//! `treblecross verify`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use clap::Args;

use super::arguments::{self, Threads};
use super::bfile::{Contents, list};
use super::failure::Failure;
use super::sequence::{Sequence, WrongValue};
use super::subject::Subject;

const EXAMPLES: &str = "\
The boards before A are taken on trust, and no checksum is. So ranges can be checked on different
machines, and a file is right if ranges that cover it all are.

Examples:
  treblecross verify values.txt
  treblecross verify b002186.txt --game Kayles
  treblecross verify values.txt --from 60001 --to 70000
  seq 0 15 | parallel --halt now,fail=1 treblecross verify values.txt --threads 1 \\
      --from '$(({} * 65536 + 1))' --to '$((({} + 1) * 65536))'";

/// Check boards of a b-file against the values before them; the status is 0 only if they are right
#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Verify {
    /// A b-file, the page's CSV, or values between commas
    file: PathBuf,
    /// The first board to check
    #[arg(long, value_name = "A", default_value = "1", value_parser = |text: &str| arguments::number(text, 0..=u64::MAX))]
    from: u64,
    /// The last board to check [default: the last in FILE]
    #[arg(long, value_name = "B", value_parser = arguments::board)]
    to: Option<u64>,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    threads: Threads,
}

impl Verify {
    pub fn run(self) -> Result<(), Failure> {
        let (name, from) = (self.file.display(), self.from.max(1));
        if let Some(to) = self.to.filter(|&to| to < from) {
            return Err(Failure::Usage(format!("--from {from} comes after --to {to}")));
        }
        let (values, noun) = (self.values()?, self.subject.noun());
        let (last, wanted) = (values.len() as u64, self.to.unwrap_or(from));
        if last == 0 {
            return Err(Failure::new(format!("{name} has no values")));
        } else if last < wanted {
            return Err(Failure::new(format!(
                "{name} ends at {noun} {last}, before {noun} {wanted}"
            )));
        }
        let before = &values[..from as usize - 1];
        let mut sequence =
            Sequence::after(self.subject, before, values.len(), self.threads.count())?;
        if let Some(WrongValue { number, written, right }) = sequence.first_wrong(&values, drop)? {
            let hint = self.subject.other_that_fits(&values);
            return Err(Failure::new(format!(
                "{name} gives {noun} {number} the value {written}, but the values before it give {right}{hint}"
            )));
        }
        let given = if from > 1 { ", if those before them are" } else { "" };
        let checked = match self.subject.game {
            None => format!("Boards {from} to {last}"),
            Some(game) => format!("Heaps {} to {last} of {game}", if from > 1 { from } else { 0 }),
        };
        writeln!(io::stdout(), "{checked} are right{given}.").map_err(Failure::output)
    }

    /// The values up to the last one that is to be checked.
    fn values(&self) -> Result<Vec<u16>, Failure> {
        let unreadable = |error| Failure::on(&self.file, error);
        let mut file = BufReader::new(File::open(&self.file).map_err(unreadable)?);
        let last = self.to.and_then(|to| to.try_into().ok()).unwrap_or(usize::MAX);
        if list::is_list(file.fill_buf().map_err(unreadable)?) {
            let mut values = list::read(file, &self.file, self.subject)?;
            values.truncate(last);
            return Ok(values);
        }
        let contents = Contents { may_be_csv: true, ..Contents::of(self.subject) };
        let contents = contents.read(file, &self.file, last)?;
        let tail = contents.tail_value();
        if tail.is_none() && contents.has_number_in_tail() {
            let (name, noun, number) =
                (self.file.display(), self.subject.noun(), contents.values.len() + 1);
            return Err(Failure::new(format!("{name} is cut off in the line of {noun} {number}")));
        }
        let mut values = contents.values;
        values.extend(tail);
        Ok(values)
    }
}
