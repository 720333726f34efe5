//! `treblecross count`.

use std::io::{self, Write};

use clap::Args;
use engine::count::{self, EXACT_LIMIT};

use super::arguments;
use super::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  treblecross count 13                    prints 41
  treblecross count 10^6 > digits.txt     122,124 digits";

/// Print every digit of t(N), the number of games on N squares
///
/// The rules are pro: a cross blocks the two squares on each side. Two games are the same if their
/// final boards are.
#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Count {
    /// The number of squares, from 0 to 10^7
    #[arg(value_parser = |text: &str| arguments::number(text, 0..=EXACT_LIMIT))]
    n: u64,
}

impl Count {
    pub fn run(self) -> Result<(), Failure> {
        // It takes less than a second, so there is no progress to show.
        let digits = count::games(self.n as u32, |_| {});
        writeln!(io::stdout(), "{digits}").map_err(Failure::output)
    }
}
