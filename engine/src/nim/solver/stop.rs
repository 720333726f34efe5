//! Why a run can end early.

use crate::nim::VALUE_LIMIT;

/// A nim value that does not fit in 12 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("G({board}) >= {VALUE_LIMIT}")]
pub struct Overflow {
    /// The board that has it.
    pub board: usize,
}

/// What ends a run that keeps only a window of the sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    /// The value does not fit.
    #[error("the value of board {} is {VALUE_LIMIT} or more, which does not fit", .0.board)]
    Overflow(Overflow),
    /// The value depends on boards outside the window.
    #[error("board {board} cannot be settled from the boards within the window")]
    Unsettled {
        /// The board that has it.
        board: usize,
    },
}

impl Stop {
    /// For a run that forgets nothing, and so has no other way to stop.
    pub(super) fn into_overflow(self) -> Overflow {
        match self {
            Self::Overflow(overflow) => overflow,
            Self::Unsettled { .. } => unreachable!("the whole sequence settles any heap"),
        }
    }
}

impl From<Overflow> for Stop {
    fn from(overflow: Overflow) -> Self {
        Self::Overflow(overflow)
    }
}
