//! `treblecross values --record`: a run of any length, in memory that does not grow.

mod checkpoint;
mod tally;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use engine::nim::{HEAP_OF_BOARD_0, Stop, Windowed};

use super::failure::{Failure, say};
use super::progress::Progress;
use super::saves::Saves;
use checkpoint::Checkpoint;
use tally::{COLUMNS, Tally};

/// After a run is killed, at most this much of its work is done again.
const BETWEEN_SAVES: Duration = Duration::from_secs(60);

/// Runs up to board `last`, going on from the checkpoint at `path` if there is one.
pub fn run(last: u64, path: &Path, threads: NonZeroUsize) -> Result<(), Failure> {
    let board = usize::try_from(last)
        .map_err(|_| Failure::new(format!("board {last} needs a 64-bit build of this program")))?;
    let (checkpoint, saved) = Checkpoint::open(path, threads)?;
    if let Some((_, tally)) = &saved {
        say(format!("{} goes up to board {}", path.display(), tally.boards));
    }
    let (mut solver, mut tally) = saved.unwrap_or_else(|| (Windowed::new(threads), Tally::new()));

    print(&[COLUMNS.to_owned()])?;
    print(&tally.summaries[..tally.summaries.len().min(last.ilog2() as usize + 1)])?;
    if last < tally.boards {
        return if last.is_power_of_two() {
            Ok(())
        } else {
            print(&[earlier_row(&solver, board)?])
        };
    }
    let mut progress = Progress::new("computing", tally.boards, last);
    let mut saves = Saves::at_least_every(BETWEEN_SAVES);
    while tally.boards < last {
        let printed = tally.summaries.len();
        tally.extend(solver.advance(board).map_err(|stop| explain(stop, path))?);
        progress.set(tally.boards);
        let summaries = &tally.summaries[printed..];
        if !summaries.is_empty() || tally.boards == last || saves.is_due() {
            checkpoint.save(&solver.snapshot(), &tally)?;
            progress.suspend(|| print(summaries))?;
        }
    }
    drop(progress);
    if tally.boards.is_power_of_two() { Ok(()) } else { print(&[tally.summary()]) }
}

/// The summary at a `board` that the run has passed, from the values that it has kept.
fn earlier_row(solver: &Windowed, board: usize) -> Result<String, Failure> {
    let snapshot = solver.snapshot();
    let unbroken = if snapshot.forgotten == 0 { snapshot.kept.len() } else { snapshot.window };
    let values = &snapshot.kept[HEAP_OF_BOARD_0 + 1..unbroken];
    let mut tally = Tally::new();
    tally.extend(values.get(..board).ok_or_else(|| {
        Failure::new(format!(
            "there is no row for board {board}: past board {} the checkpoint has only those of the \
             powers of two. Start a new checkpoint for it",
            values.len()
        ))
    })?);
    Ok(tally.summary())
}

fn print(lines: &[String]) -> Result<(), Failure> {
    lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")).map_err(Failure::output)
}

fn explain(stop: Stop, path: &Path) -> Failure {
    match stop {
        Stop::Overflow(overflow) => overflow.into(),
        Stop::Unsettled { .. } => Failure::new(format!(
            "{stop}. It may have a rare value, which only a run without --record can decide. {} \
             holds the last state that was saved",
            path.display()
        )),
    }
}
