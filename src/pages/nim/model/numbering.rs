//! Boards or heaps.

use engine::nim::HEAP_OF_BOARD_0;

/// What a person is told that an index of a sequence is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// The squares of a board.
    Boards,
    /// The counters of a heap, as in the literature.
    Heaps {
        /// The heap at index 0.
        first: usize,
    },
}

impl Numbering {
    /// Either way of numbering Treblecross.
    pub fn of_treblecross(by_heaps: bool) -> Self {
        if by_heaps { Self::Heaps { first: HEAP_OF_BOARD_0 } } else { Self::Boards }
    }

    /// What is added to an index to give its number.
    pub fn shift(self) -> usize {
        match self {
            Self::Boards => 0,
            Self::Heaps { first } => first,
        }
    }
}
