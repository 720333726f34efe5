//! The values in memory, and what is derived from those that were asked for.

use engine::nim::scatter::Scatter;
use engine::nim::{Group, Split, Summary};

/// The values of one game, by board or by heap.
#[derive(Clone, Debug)]
pub struct Sequence {
    /// From 0. There may be more than were asked for last.
    all: Vec<u16>,
    upto: usize,
    summary: Summary,
    scatter: Scatter,
}

impl Default for Sequence {
    /// An empty board is worth 0.
    fn default() -> Self {
        let (summary, scatter) = Default::default();
        Self { all: vec![0], upto: 0, summary, scatter }
    }
}

impl Sequence {
    /// The last board that is asked for.
    pub fn upto(&self) -> usize {
        self.upto
    }

    /// The last board in memory.
    pub fn known(&self) -> usize {
        self.all.len() - 1
    }

    /// The last board that is both known and asked for.
    pub fn done(&self) -> usize {
        self.upto.min(self.known())
    }

    /// The values from board 0 to [`Self::known`].
    pub fn all(&self) -> &[u16] {
        &self.all
    }

    /// The values from board 0 to [`Self::done`].
    pub fn values(&self) -> &[u16] {
        &self.all[..=self.done()]
    }

    /// Of the boards from 1 to [`Self::done`].
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The index that the plot is drawn from.
    pub fn scatter(&self) -> &Scatter {
        &self.scatter
    }

    /// The largest value of the boards up to `board`.
    pub fn largest_up_to(&self, board: usize) -> u16 {
        let records = &self.summary.records;
        let reached = records.partition_point(|record| record.board <= board);
        records[..reached].last().map_or(0, |record| record.value)
    }

    /// The split that leaves the fewest boards up to [`Self::done`] rare, parity aside, and those.
    pub fn rare(&self) -> (Split, Group) {
        self.summary.census.split(None)
    }

    pub(super) fn set_upto(&mut self, upto: usize) {
        self.upto = upto;
        if self.summary.boards > upto {
            self.summary = Summary::default();
        }
        self.summarise();
    }

    /// Lets go of the values after `last`, which is no less than [`Self::upto`].
    pub(super) fn truncate(&mut self, last: usize) {
        self.all.truncate(last + 1);
    }

    /// Takes what is new of `values`, whose first is that of the board `first`. Late and repeated
    /// replies are harmless, since a board has one value whoever computes it.
    pub(super) fn extend(&mut self, first: usize, values: &[u16]) {
        let overlap = self.all.len().checked_sub(first);
        let Some(new) = overlap.and_then(|overlap| values.get(overlap..)) else { return };
        // Growing by doubling would leave as much again behind, and a module never frees memory.
        let room = new.len().max((self.upto + 1).saturating_sub(self.all.len()));
        _ = self.all.try_reserve_exact(room);
        self.all.extend_from_slice(new);
        self.scatter.catch_up(&self.all);
        self.summarise();
    }

    fn summarise(&mut self) {
        let new = self.summary.boards + 1..self.done() + 1;
        self.summary.extend(&self.all[new]);
    }
}
