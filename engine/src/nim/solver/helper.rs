//! The other end of a [`Team`](super::Team), and the two messages between them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::lanes::Instructions;
use super::survey::{Depth, Lacking, Surveyor};
use crate::nim::Split;
use crate::nim::octal::Octal;

/// A block of heaps to survey, with the values that the helper has not been told yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub(super) number: u64,
    pub(super) news: Vec<u16>,
    pub(super) game: Octal,
    pub(super) split: Split,
    /// The heaps, counted from the first that is not known.
    pub(super) ahead: Range<usize>,
    pub(super) depth: Depth,
}

/// What the survey of a [`Task`] found. It holds candidates, not nim values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub(super) number: u64,
    pub(super) lacking: Vec<Lacking>,
}

/// Surveys heaps for one team. It takes about 6 MB, however long the sequence.
#[derive(Clone, Debug, Default)]
pub struct Helper(Option<Surveyor>);

impl Helper {
    /// Does a task. Each builds on the one before, so none may be left out or change places.
    pub fn work(&mut self, task: Task) -> Report {
        let new = || Surveyor::new(task.game, Instructions::available()[0]);
        let surveyor = self.0.get_or_insert_with(new);
        task.news.into_iter().for_each(|value| surveyor.push(value));
        surveyor.prepare(task.split);
        Report { number: task.number, lacking: surveyor.survey(task.ahead, task.depth) }
    }
}
