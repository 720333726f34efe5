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
the order of the moves counts, and the nim value. A cell past its limit is empty.

Examples:
  treblecross table 1 12                  the table that the page starts with
  treblecross table 1e6 1e6               one board";

/// Print the count table of the boards from FROM to TO, as the page's CSV
#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Table {
    /// The first board
    #[arg(value_parser = size)]
    from: u64,
    /// The last board, up to 10^18
    #[arg(value_parser = size)]
    to: u64,
}

fn size(text: &str) -> Result<u64, String> {
    arguments::number(text, 0..=ENDS_LIMIT)
}

impl Table {
    pub fn run(self) -> Result<(), Failure> {
        let Self { from, to } = self;
        if to < from {
            return Err(Failure::new(format!(
                "the first board, {from}, comes after the last, {to}"
            )));
        }
        let print = |text: String| io::stdout().write_all(text.as_bytes()).map_err(Failure::output);
        print(csv::heading())?;
        let mut progress = Progress::beside_output("counting", 0, to - from + 1);
        let mut runner = Runner::default();
        for n in from..=to {
            let mut column = Column::at_once(n);
            if csv::lacks(&column) {
                runner.run(Request::Column(n as u32), &mut |reply| {
                    if let Reply::Fact(fact) = reply {
                        column.learn(fact);
                    }
                });
            }
            print(csv::line_for(&column))?;
            progress.set(n - from + 1);
        }
        Ok(())
    }
}
