//! A run in memory that does not grow.

use std::borrow::Cow;
use std::num::NonZeroUsize;

use super::ends::RECENT;
use super::history::History;
use super::lead::Lead;
use super::sequence::Sequence;
use super::threads::Crew;
use super::{Instructions, Stop, end_of};
use crate::nim::{HEAP_OF_BOARD_0, Split, VALUE_LIMIT};

/// The most boards in one call of [`Windowed::advance`].
const STEP: usize = 1 << 16;

/// How many heaps gather between the windows before they are forgotten.
const SLACK: usize = 1 << 19;

/// All that a [`Windowed`] run needs to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot<'a> {
    /// How many heaps are kept at each end.
    pub window: usize,
    /// The values from heap 0 on, but for those that are forgotten.
    pub kept: Cow<'a, [u16]>,
    /// How many heaps after the first window are forgotten.
    pub forgotten: usize,
    /// A split under which all of those were common.
    pub split: Split,
}

/// A solver that keeps only the first and the latest values.
///
/// Past the last rare heap, those settle nearly every heap. It never guesses: where they do not,
/// it stops.
#[derive(Debug)]
pub struct Windowed {
    lead: Lead,
    crew: Crew,
}

impl Windowed {
    /// A window that holds every rare heap known. The last is heap 5,029,983.
    pub const WINDOW: usize = 6_000_000;

    /// The least window.
    pub const LEAST_WINDOW: usize = RECENT;

    /// A run that knows G(0), and keeps [`Self::WINDOW`] heaps at each end.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self::of(Sequence::new(Self::WINDOW), threads)
    }

    /// Goes on from `snapshot`, on trust. It is `None` if no run can be in that state.
    pub fn resume(snapshot: Snapshot<'_>, threads: NonZeroUsize) -> Option<Self> {
        let Snapshot { window, kept, forgotten, split } = snapshot;
        let mut histogram = vec![0; VALUE_LIMIT];
        for &value in kept.iter() {
            *histogram.get_mut(usize::from(value))? += 1;
        }
        let has_both_ends = kept.len().saturating_sub(3) / 2 >= window
            && !kept[window..].iter().any(|&value| split.is_rare(value));
        let is_sound = window >= Self::LEAST_WINDOW
            && kept.len() > HEAP_OF_BOARD_0
            && forgotten <= usize::MAX / 2
            && (forgotten == 0 || has_both_ends);
        let history = History { kept: kept.into_owned(), forgotten };
        is_sound.then(|| Self::of(Sequence::resume(history, window, histogram, split), threads))
    }

    fn of(sequence: Sequence, threads: NonZeroUsize) -> Self {
        Self { lead: Lead::new(sequence, Instructions::available()[0]), crew: Crew::new(threads) }
    }

    /// The state of the run.
    pub fn snapshot(&self) -> Snapshot<'_> {
        let Sequence { history, window, split, .. } = &self.lead.sequence;
        let kept = Cow::Borrowed(&history.kept[..]);
        Snapshot { window: *window, kept, forgotten: history.forgotten, split: *split }
    }

    /// The largest board known.
    pub fn last_board(&self) -> usize {
        self.lead.sequence.last_board()
    }

    /// Computes the next boards, up to `board` or for a fraction of a second, and returns their values.
    pub fn advance(&mut self, board: usize) -> Result<&[u16], Stop> {
        let sequence = &mut self.lead.sequence;
        if sequence.history.kept.len().saturating_sub(SLACK) / 2 > sequence.window {
            sequence.forget()?;
        }
        sequence.history.kept.reserve_exact(STEP);
        let (first, board) = (sequence.history.kept.len(), board.min(sequence.last_board() + STEP));
        self.crew.solve(&mut self.lead, end_of(board))?;
        Ok(&self.lead.sequence.history.kept[first..])
    }
}
