//! One case of a judge's input.

use crate::game::notation::NotationError;
use crate::game::run_values::grow_towards;
use crate::game::{Analysis, Position, Rules};

/// Why a line is not a playable position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    /// It is no position.
    #[error("{0}")]
    Notation(NotationError),
    /// Its game is over.
    #[error("that game is already finished")]
    Finished,
}

/// A case: a position, or a line that should have been one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The number of its first line in the text, from 1.
    pub number: usize,
    /// What it reads as.
    pub position: Result<Position, NotationError>,
}

impl Line {
    /// The position, if it has a move under classic rules.
    pub fn playable(&self) -> Result<&Position, Unplayable> {
        match &self.position {
            Err(error) => Err(Unplayable::Notation(*error)),
            Ok(position) if position.is_over(Rules::Classic) => Err(Unplayable::Finished),
            Ok(position) => Ok(position),
        }
    }

    /// Does one short step of the work that the first [verdict](Self::verdict) on so long a
    /// position would do all at once, and says whether there was any left.
    pub fn prepare(&self) -> bool {
        self.position.as_ref().is_ok_and(|position| grow_towards(position.size()))
    }

    /// The position, solved.
    pub fn verdict(&self) -> Result<Analysis, Unplayable> {
        Ok(Analysis::of(self.playable()?, Rules::Classic))
    }
}
