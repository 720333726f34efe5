//! The command-line program. Results go to standard output, progress and errors to standard error.

mod arguments;
mod bfile;
mod count;
mod failure;
mod judge;
mod lines;
mod lock;
mod period;
mod progress;
mod record;
mod saves;
mod sequence;
mod subject;
mod table;
mod values;
mod verify;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  echo ..X....... | treblecross judge     who wins, and with which squares
  treblecross count 100                   the number of games on 100 squares
  treblecross table 1 12                  the count table, as CSV
  treblecross values 2^20 values.txt      the nim values, as a b-file
  treblecross verify values.txt           check them
  treblecross period 0.127                the period of another octal game

Numbers may be written 1000000, 1,000,000, 1e6 or 10^6.
The status is 0 if all went well, 1 after bad input or a failure, and 2 after bad arguments.";

/// Judge positions of Treblecross, count its games and compute its nim values.
///
/// Two players take turns drawing a cross on a row of squares, and whoever makes three in a row
/// wins.
#[derive(Parser)]
#[command(name = "treblecross", version, after_help = EXAMPLES)]
struct Program {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Judge(judge::Judge),
    Count(count::Count),
    Table(table::Table),
    Values(values::Values),
    Verify(verify::Verify),
    Period(period::Period),
}

/// Runs the program. The first argument is its name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let result = match Program::parse_from(arguments).command {
        Command::Judge(judge) => judge.run(),
        Command::Count(count) => count.run(),
        Command::Table(table) => table.run(),
        Command::Values(values) => values.run(),
        Command::Verify(verify) => verify.run(),
        Command::Period(period) => period.run(),
    };
    result.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
