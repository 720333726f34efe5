//! Looking up one board, or with a proved period any heap at all.

use super::{Explorer, Phase, Step};

/// The largest heap that can be looked up.
pub const FARTHEST_LOOK_UP: u64 = 10u64.pow(18);

/// What is known of the board that is looked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookUp {
    /// This board has this value.
    Known(usize, u16),
    /// The run has yet to reach this board.
    Coming(usize),
    /// No run is under way that would reach this board.
    Missing(usize),
}

/// As [`LookUp`], for a board or a heap of any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Known(u16),
    Coming,
    Missing,
    /// It lies past the limit, and no period is proved.
    OutOfReach,
}

impl Explorer {
    /// Marks `board` in the plot, which widens to all that this browser has if that takes it in.
    pub fn look_up(&mut self, board: usize) {
        if let Some(farthest) = self.farther().filter(|&farthest| farthest >= board)
            && board > self.study().sequence.upto()
        {
            self.run_to(farthest);
        }
        self.study_mut().mark(board);
    }

    /// As [`Self::look_up`], up to [`Self::farthest_look_up`].
    pub fn look_up_any(&mut self, index: u64) {
        if index <= self.study().limit() as u64 {
            self.look_up(index as usize);
        } else {
            self.study_mut().marked = Some(index);
        }
    }

    pub fn farthest_look_up(&self) -> u64 {
        if self.shown.is_some() { FARTHEST_LOOK_UP } else { self.study().limit() as u64 }
    }

    /// Computes as far as the board that is looked up.
    pub fn run_to_mark(&mut self) {
        self.run_to(self.study().sequence.upto().max(self.study().marked().unwrap_or(0)));
    }

    /// Marks no board.
    pub fn unmark(&mut self) {
        self.study_mut().marked = None;
    }

    /// What is known of the board that is looked up.
    pub fn looked_up(&self) -> Option<LookUp> {
        let board = self.study().marked()?;
        Some(match self.finding()?.1 {
            Finding::Known(value) => LookUp::Known(board, value),
            Finding::Coming => LookUp::Coming(board),
            Finding::Missing | Finding::OutOfReach => LookUp::Missing(board),
        })
    }

    /// The board or heap that is looked up, and what is known of it.
    pub fn finding(&self) -> Option<(u64, Finding)> {
        let (study, index) = (self.study(), self.study().marked?);
        let reads = self.shown.is_none() && self.step() != Step::Rest;
        let advances = reads || study.phase() == Phase::Running;
        let may_reach = study.is_searching() || index <= study.sequence.upto() as u64;
        let finding = match study.value_of(index) {
            Some(value) => Finding::Known(value),
            None if advances && may_reach => Finding::Coming,
            None if study.marked().is_some() => Finding::Missing,
            None => Finding::OutOfReach,
        };
        Some((index, finding))
    }
}
