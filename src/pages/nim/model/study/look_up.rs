//! Looking up one board, or with a proved period any heap at all.

use engine::nim::BROWSER_LIMIT;

use super::{Step, Study};

/// What is known of the board or heap that is looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Known(u16),
    /// The run has yet to reach it.
    Coming,
    /// No run is under way that would reach it.
    Missing,
    /// It lies past the limit, and no period is proved.
    OutOfReach,
}

impl Study {
    /// Marks `index` in the plot, which widens to all that this browser has if that takes it in.
    pub fn look_up(&mut self, index: u64) {
        self.looked_up = Some(index);
        let Some(board) = self.marked() else { return };
        if let Some(farthest) = self.farther().filter(|&farthest| farthest >= board)
            && board > self.sequence.upto()
        {
            self.run_to(farthest);
        }
        self.zoom = self.zoom.map(|zoom| zoom.within(self.sequence.upto()).showing(board));
    }

    /// The board that is looked up, unless it lies past the limit.
    pub fn marked(&self) -> Option<usize> {
        self.looked_up.filter(|&board| board <= BROWSER_LIMIT as u64).map(|board| board as usize)
    }

    pub fn run_to_mark(&mut self) {
        self.run_to(self.sequence.upto().max(self.marked().unwrap_or(0)));
    }

    pub fn finding(&self) -> Option<(u64, Finding)> {
        let index = self.looked_up?;
        let may_reach = self.is_searching() || index <= self.sequence.upto() as u64;
        let finding = match self.value_of(index) {
            Some(value) => Finding::Known(value),
            None if may_reach && self.step() != Step::Rest => Finding::Coming,
            None if self.marked().is_some() => Finding::Missing,
            None => Finding::OutOfReach,
        };
        Some((index, finding))
    }
}
