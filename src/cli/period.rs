//! `treblecross period`.

use std::io::{self, Write};

use clap::Args;
use engine::nim::octal::{Cycle, Octal, Proof};

use super::arguments::{self, Threads};
use super::failure::Failure;
use super::progress::Progress;
use super::sequence::{Sequence, within_memory};
use super::subject::Subject;

const EXAMPLES: &str = "\
It stops as soon as the values prove a period, by the theorem of Guy and Smith. The status is 0
only if they do.

Examples:
  treblecross period Kayles               period 12 from heap 71
  treblecross period 0.16                 period 149459 from heap 105351
  treblecross period 0.6 --upto 1e5       no period proved up to heap 100000";

/// Look for the period of an octal game's nim values
#[derive(Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Period {
    /// The game's code, such as 0.77, or its name
    #[arg(value_parser = arguments::game)]
    code: Octal,
    /// The last heap to compute
    #[arg(long, value_name = "N", default_value = "2^20", value_parser = arguments::board)]
    upto: u64,
    #[command(flatten)]
    threads: Threads,
}

impl Period {
    pub fn run(self) -> Result<(), Failure> {
        let cycle = self.search()?;
        let answer = match cycle {
            Some(Cycle { start, period }) => format!("period {period} from heap {start}"),
            None => format!("no period proved up to heap {}", self.upto),
        };
        writeln!(io::stdout(), "{answer}").map_err(Failure::output)?;
        cycle.map(drop).ok_or(Failure::Explained)
    }

    fn search(&self) -> Result<Option<Cycle>, Failure> {
        let subject = Subject { game: Some(self.code) };
        let mut sequence = Sequence::after(subject, &[], 0, self.threads.count())?;
        let (mut proof, mut progress) =
            (Proof::default(), Progress::new("computing", 0, self.upto));
        // Heaps that cannot complete a proof are not computed, and no memory is set aside for them.
        while proof.cycle().is_none() && proof.due() as u64 <= self.upto {
            let due = within_memory(subject, proof.due() as u64)?;
            while sequence.last() < due {
                sequence.step(due, &mut progress)?;
            }
            proof.catch_up(self.code, sequence.values());
        }
        Ok(proof.cycle())
    }
}
