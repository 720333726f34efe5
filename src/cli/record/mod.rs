//! `treblecross values --record`: a run of any length, in memory that does not grow.

mod checkpoint;
mod tally;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use engine::nim::{Stop, Windowed};

use super::failure::{Failure, say};
use super::progress::Progress;
use super::saves::Saves;
use super::sequence::within_memory;
use super::subject::Subject;
use checkpoint::Checkpoint;
use tally::{COLUMNS, Tally};

/// After a run is killed, at most this much of its work is done again.
const BETWEEN_SAVES: Duration = Duration::from_secs(60);

/// Runs up to the board or heap `last`, going on from the checkpoint at `path` if there is one.
pub fn run(subject: Subject, last: u64, path: &Path, threads: NonZeroUsize) -> Result<(), Failure> {
    let (game, noun) = (subject.game, subject.noun());
    let end = usize::try_from(last)
        .map_err(|_| Failure::new(format!("{noun} {last} needs a 64-bit build of this program")))?;
    let (checkpoint, saved) = Checkpoint::open(path, subject, threads)?;
    if let Some((_, tally)) = &saved {
        say(format!("{} goes up to {noun} {}", path.display(), tally.last));
    }
    let (mut run, mut tally) =
        saved.unwrap_or_else(|| (Windowed::new(game, threads), Tally::default()));

    print(&[format!("{noun}s\t{COLUMNS}")])?;
    print(&tally.summaries[..tally.summaries.len().min(last.ilog2() as usize + 1)])?;
    if last < tally.last {
        return if last.is_power_of_two() {
            Ok(())
        } else {
            print(&[earlier_row(subject, &run, end)?])
        };
    }
    let mut progress = Progress::new("computing", run.solver().last() as u64, last);
    let mut saves = Saves::at_least_every(BETWEEN_SAVES);
    while tally.last < last {
        let (printed, counted) = (tally.summaries.len(), tally.last as usize - run.solver().last());
        match run.advance(end) {
            Ok(values) => tally.extend(game, values.get(counted..).unwrap_or_default()),
            Err(stop @ Stop::Unsettled(heap)) => {
                progress
                    .note(format!("{stop}, so the forgotten ones are computed again, and kept"));
                within_memory(subject, (heap as u64).saturating_mul(3))?;
                run = run.widened(heap, threads);
            }
            Err(stop) => return Err(Failure::new(stop)),
        }
        progress.set(run.solver().last() as u64);
        let summaries = &tally.summaries[printed..];
        if !summaries.is_empty() || tally.last == last || saves.is_due() {
            checkpoint.save(&run.snapshot(), &tally)?;
            progress.suspend(|| print(summaries))?;
        }
    }
    drop(progress);
    if tally.last.is_power_of_two() { Ok(()) } else { print(&[tally.summary(game)]) }
}

/// The summary at a number `last` that the run has passed, from the values that it has kept.
fn earlier_row(subject: Subject, run: &Windowed, last: usize) -> Result<String, Failure> {
    let (values, noun, mut tally) = (&run.solver().values()[1..], subject.noun(), Tally::default());
    let values = values.get(..last).ok_or_else(|| {
        Failure::new(format!(
            "there is no row for {noun} {last}: past {noun} {} the checkpoint has only those of the \
             powers of two. Start a new checkpoint for it",
            values.len()
        ))
    })?;
    tally.extend(subject.game, values);
    Ok(tally.summary(subject.game))
}

fn print(lines: &[String]) -> Result<(), Failure> {
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")).map_err(Failure::output)
}
