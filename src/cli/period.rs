//! `treblecross period`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::Args;
use engine::nim::Solver;
use engine::nim::octal::{Cycle, Octal};

use super::arguments::{self, Threads};
use super::failure::{Failure, say};
use super::progress::Progress;
use super::sequence::{Sequence, within_memory};
use super::subject::Subject;

const EXAMPLES: &str = "\
It stops as soon as the values prove a period, by the theorem of Guy and Smith. The status is 0
only if they do, for every code. Where they do not, it also gives the largest value and the rare
heaps: a game whose rare heaps are few, and stopped long ago, is quick to take further.

Examples:
  treblecross period Kayles               period 12 from heap 71
  treblecross period 0.16                 period 149459 from heap 105351
  treblecross period 0.6 --upto 1e5       no period proved up to heap 100000
  treblecross period 0.1{0..7}{0..7} --upto 1e9 --seconds 5      a line for each of 64 games";

/// Look for the period of the nim values of octal games
#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Period {
    /// Each game's code, such as 0.77 or S(2,5,7), or its name
    #[arg(required = true, value_name = "CODE", value_parser = arguments::game)]
    codes: Vec<Octal>,
    /// The last heap to compute [default: 2^20, or with --seconds as far as that gets]
    #[arg(long, value_name = "N", value_parser = arguments::board)]
    upto: Option<u64>,
    /// The most time to spend on each game
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("it must be a number above 0, such as 10 or 0.5.")
}

impl Period {
    pub fn run(self) -> Result<(), Failure> {
        let mut is_proved = true;
        for (place, &game) in self.codes.iter().enumerate() {
            let (answer, prospects) = match self.search(game) {
                Ok(Ok(Cycle { start, period })) => {
                    (format!("period {period} from heap {start}"), None)
                }
                Ok(Err((last, prospects))) => {
                    (format!("no period proved up to heap {last}"), Some(prospects))
                }
                // One game that outgrows its bits or the memory does not end a survey.
                Err(failure) if self.codes.len() > 1 => {
                    ("stopped".into(), Some(failure.to_string()))
                }
                Err(failure) => return Err(failure),
            };
            is_proved &= prospects.is_none();
            let line = match (self.codes.len(), prospects) {
                (1, prospects) => {
                    prospects.into_iter().for_each(say);
                    answer
                }
                (_, Some(prospects)) => format!("{game}\t{answer}\t{prospects}"),
                (_, None) => format!("{game}\t{answer}"),
            };
            match writeln!(io::stdout(), "{line}").map_err(Failure::output) {
                // The status is the answer, whether or not anyone reads on.
                Err(Failure::ClosedPipe) if !is_proved || place + 1 < self.codes.len() => {
                    return Err(Failure::Explained);
                }
                written => written?,
            }
        }
        is_proved.then_some(()).ok_or(Failure::Explained)
    }

    /// The period, or else the last heap that was looked at, and the prospects.
    fn search(&self, game: Octal) -> Result<Result<Cycle, (u64, String)>, Failure> {
        let (subject, started) = (Subject { game: Some(game) }, Instant::now());
        let upto = self.upto.unwrap_or(if self.seconds.is_some() { u64::MAX } else { 1 << 20 });
        let mut sequence = Sequence::after(subject, &[], 0, self.threads.count())?;
        let mut progress = Progress::new("computing", 0, upto);
        loop {
            let (solver, last) = (sequence.solver(), sequence.last() as u64);
            if let Some(cycle) = solver.cycle() {
                return Ok(Ok(cycle));
            } else if last >= upto || self.seconds.is_some_and(|most| started.elapsed() >= most) {
                return Ok(Err((last, prospects(solver, game))));
            }
            // Memory is set aside only for the heaps that could complete a proof.
            let due = within_memory(subject, upto.min(solver.proof_due().max(1) as u64))?;
            if self.upto.is_none() && self.seconds.is_some() {
                progress.set_end(due as u64);
            }
            sequence.step(due, &mut progress)?;
        }
    }
}

/// What decides whether a game is worth taking further.
fn prospects(solver: &Solver, game: Octal) -> String {
    let (census, (_, rare)) = (solver.census(), solver.census().split(Some(game)));
    let (largest, last) = (census.largest(), rare.last);
    let last =
        if rare.count > 0 { format!(", the last of them heap {last}") } else { String::new() };
    format!("largest value {largest}; {} rare heaps{last}", rare.count)
}
