//! `treblecross table`.

use std::io::{self, Write};

use clap::Args;
use engine::count::{Column, ENDS_LIMIT};
use engine::csv;
use engine::jobs::{Reply, Request, Runner};

use super::arguments;
use super::failure::Failure;
use super::progress::Progress;

const EXAMPLES: &str = "\
A line has the moves of the shortest and the longest game, the number of games, that number when
the order of the moves counts, and the nim value. Every number has all its digits, and a cell past
its limit is empty.

Examples:
  treblecross table 1 12                  the table that the page starts with
  treblecross table 1 500 --spreadsheet   a file that a spreadsheet will not round
  treblecross table 1e6 1e6               one board";

/// Print the count table of the boards from FROM to TO, as CSV
#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Table {
    /// The first board
    #[arg(value_parser = size)]
    from: u64,
    /// The last board, up to 10^18
    #[arg(value_parser = size)]
    to: u64,
    /// Write the page's CSV: CRLF, a ' before a long number, and only the ends of a very long one
    #[arg(long)]
    spreadsheet: bool,
}

fn size(text: &str) -> Result<u64, String> {
    arguments::number(text, 0..=ENDS_LIMIT)
}

impl Table {
    pub fn run(self) -> Result<(), Failure> {
        let Self { from, to, spreadsheet } = self;
        if to < from {
            return Err(Failure::Usage(format!(
                "the first board, {from}, comes after the last, {to}"
            )));
        }
        let print = |text: String| io::stdout().write_all(text.as_bytes()).map_err(Failure::output);
        print(if spreadsheet { csv::heading() } else { csv::names() + "\n" })?;
        let mut progress = Progress::beside_output("counting", 0, to - from + 1);
        let mut runner = Runner::default();
        for n in from..=to {
            let mut column = Column::at_once(n);
            let lacks = if spreadsheet { csv::lacks(&column) } else { !column.is_complete() };
            if lacks {
                runner.run(Request::Column(n as u32), &mut |reply| {
                    if let Reply::Fact(fact) = reply {
                        column.learn(fact);
                    }
                });
            }
            print(if spreadsheet { csv::line_for(&column) } else { csv::plain_line_for(&column) })?;
            progress.set(n - from + 1);
        }
        Ok(())
    }
}
