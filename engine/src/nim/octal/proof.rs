//! Proving a period as soon as the values allow, with few checks on the way.

use super::Octal;
use crate::nim::Periodicity;

/// The part of a game's values that repeats for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Its first heap.
    pub start: usize,
    /// Its least length.
    pub period: usize,
}

impl Cycle {
    /// The heap, no later than the first period, that has the same value as `heap`.
    ///
    /// ```
    /// let kayles = treblecross_engine::nim::octal::Cycle { start: 71, period: 12 };
    /// assert_eq!(kayles.reduce(10u64.pow(18)), 76);
    /// ```
    pub fn reduce(self, heap: u64) -> usize {
        match heap.checked_sub(self.start as u64) {
            Some(beyond) => self.start + (beyond % self.period as u64) as usize,
            None => heap as usize,
        }
    }
}

/// The search for a period in values that keep coming.
#[derive(Clone, Copy, Debug, Default)]
pub struct Proof {
    cycle: Option<Cycle>,
    due: usize,
}

impl Proof {
    /// The period, once it is proved.
    pub fn cycle(self) -> Option<Cycle> {
        self.cycle
    }

    /// The heap that proved the period, or else the first that could.
    pub fn due(self) -> usize {
        self.due
    }

    /// Looks at `heaps`, the values of `game` from heap 0, wherever a proof could be complete.
    pub fn catch_up(&mut self, game: Octal, heaps: &[u16]) {
        while self.cycle.is_none() && self.due < heaps.len() {
            let most_removed = game.most_removed();
            match Periodicity::of_heaps(&heaps[..=self.due], most_removed) {
                Periodicity::Proved { start, period } => self.cycle = Some(Cycle { start, period }),
                // A proof takes twice start + period, and that sum can only grow.
                Periodicity::Open { least_sum, .. } => {
                    self.due = (2 * least_sum + most_removed - 1).max(self.due + 1);
                }
            }
        }
    }
}
