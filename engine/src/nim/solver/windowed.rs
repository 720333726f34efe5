//! A run in memory that does not grow.

use std::borrow::Cow;
use std::num::NonZeroUsize;

use super::ends::RECENT;
use super::sequence::Sequence;
use super::{Solver, Stop, Threads};
use crate::nim::Split;
use crate::nim::octal::Octal;

/// The most heaps in one call of [`Windowed::advance`].
const STEP: usize = 1 << 16;

/// How many heaps gather between the windows before they are forgotten.
const SLACK: usize = 1 << 19;

/// Rare heaps come with long gaps, so a run waits until twice this far before it forgets.
const FIRST_WINDOW: usize = 1 << 22;

/// All that a [`Windowed`] run needs to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot<'a> {
    /// The game that is numbered by heap, or else Treblecross by board.
    pub game: Option<Octal>,
    /// How many heaps are kept at each end.
    pub window: usize,
    /// The values from heap 0 on, but for those that are forgotten.
    pub kept: Cow<'a, [u16]>,
    /// How many heaps after the first window are forgotten.
    pub forgotten: usize,
    /// A split under which all of those were common.
    pub split: Split,
}

/// A solver that keeps only the first values, as far as any is rare, and as many of the latest.
///
/// Past the last rare heap, those settle nearly every heap. It never guesses: where they do not,
/// it stops, and can be [widened](Self::widened).
#[derive(Debug)]
pub struct Windowed {
    game: Option<Octal>,
    threads: Threads,
}

impl Windowed {
    /// The least window.
    pub const LEAST_WINDOW: usize = RECENT;

    /// A run of `game` by heap, or else of Treblecross by board.
    pub fn new(game: Option<Octal>, threads: NonZeroUsize) -> Self {
        let mut solver = Solver::of(game);
        solver.lead.sequence.history.window = FIRST_WINDOW;
        Self { game, threads: Threads::new(solver, threads) }
    }

    /// Goes on from `snapshot`, on trust. It is `None` if no run can be in that state.
    pub fn resume(snapshot: Snapshot<'_>, threads: NonZeroUsize) -> Option<Self> {
        let Snapshot { game, window, kept, forgotten, split } = snapshot;
        let mut solver = Solver::of(game);
        let (octal, sequence) = (solver.lead.sequence.history.game, &mut solver.lead.sequence);
        let has_both_ends = kept.len().saturating_sub(octal.most_removed()) / 2 >= window;
        let is_sound = window >= Self::LEAST_WINDOW
            && kept.len() > solver.first
            && forgotten <= usize::MAX / 2
            && (forgotten == 0 || has_both_ends)
            && (split.swapped.is_none()
                || split.swapped == octal.swappable() && forgotten % 2 == 0);
        *sequence = is_sound.then(|| Sequence::new(octal, kept.into_owned()))?;
        (sequence.history.window, sequence.history.forgotten) = (window, forgotten);
        if forgotten > 0 {
            sequence.adopt(split);
        }
        sequence.review();
        let has_all_it_needs = forgotten == 0 || needed(sequence) <= window;
        has_all_it_needs.then(|| Self { game, threads: Threads::new(solver, threads) })
    }

    /// The state of the run.
    pub fn snapshot(&self) -> Snapshot<'_> {
        let Sequence { history, split, .. } = &self.solver().lead.sequence;
        let (window, kept, forgotten) =
            (history.window, history.kept[..].into(), history.forgotten);
        Snapshot { game: self.game, window, kept, forgotten, split: *split }
    }

    /// The solver. Its values end with the first window, once some are forgotten.
    pub fn solver(&self) -> &Solver {
        self.threads.solver()
    }

    /// Computes the next values, up to `last` or for a moment, and returns them.
    pub fn advance(&mut self, last: usize) -> Result<&[u16], Stop> {
        let last = last.min(self.solver().last() + STEP);
        let sequence = &mut self.threads.solver.lead.sequence;
        forget(sequence);
        sequence.history.kept.reserve_exact(STEP);
        let first = sequence.history.kept.len();
        self.threads.advance(last)?;
        let sequence = &self.solver().lead.sequence;
        // A rare heap past the window would be needed for ever.
        if sequence.history.forgotten > 0 && needed(sequence) > sequence.history.window {
            return Err(Stop::Unsettled(needed(sequence) - 1));
        }
        Ok(&sequence.history.kept[first..])
    }

    /// A run that starts again from the end of the first window, with windows that take in `heap`.
    pub fn widened(&self, heap: usize, threads: NonZeroUsize) -> Self {
        let mut wider = Self::new(self.game, threads);
        wider.threads.solver.extend(&self.solver().values()[1..]);
        wider.threads.solver.lead.sequence.history.window = heap + heap / 4;
        wider
    }
}

/// How many of the first heaps are needed for ever: all that are rare, or that prove the period.
fn needed(sequence: &Sequence) -> usize {
    match sequence.proof.cycle() {
        Some(_) => sequence.proof.due() + 1,
        None => sequence.census.rare(sequence.split).last as usize + 1,
    }
}

/// Lets go of the heaps between the two windows, which are first made wide enough.
fn forget(sequence: &mut Sequence) {
    let needed = needed(sequence);
    let history = &mut sequence.history;
    if needed > history.window {
        history.window = needed + needed / 4;
    }
    let ends = history.window.saturating_mul(2).saturating_add(history.game.most_removed());
    let between = history.kept.len().saturating_sub(ends) & !1;
    if between > SLACK {
        history.kept.drain(history.window..history.window + between);
        history.forgotten += between;
    }
}
