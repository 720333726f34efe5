//! The beat of the boards in view: which one is wanted, and what a worker has found.

use std::ops::Range;

use engine::jobs::spectrum::{Beat, Request};
use engine::nim::octal::Octal;

use super::{Study, fold};
use crate::shared::model::worker::{Failure, Job};

impl Job for Request {
    type Reply = Option<Beat>;

    const PROGRAM: &'static str = "spectrum";

    fn is_last(_: &Option<Beat>) -> bool {
        true
    }
}

/// Some boards of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub game: Option<Octal>,
    pub boards: Range<usize>,
}

impl Sample {
    /// The boards in view, unless a run keeps adding to them.
    fn of(study: &Study) -> Option<Self> {
        (!study.is_view_growing()).then(|| Self { game: study.game(), boards: study.in_view() })
    }

    pub fn request(&self, study: &Study) -> Request {
        let stretches = fold::stretches(self.boards.clone()).into_iter();
        Request(stretches.map(|boards| study.sequence().all()[boards].to_vec()).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measuring {
    /// A run keeps adding to the boards in view.
    Waiting,
    UnderWay,
    Failed(Failure),
    Done,
}

#[derive(Debug, Default)]
pub struct Beats {
    /// The last sample on which the view has come to rest.
    pub rested: Option<Sample>,
    pub answer: Option<(Sample, Result<Option<Beat>, Failure>)>,
}

impl Beats {
    pub fn measuring(&self, study: &Study) -> Measuring {
        match (Sample::of(study), &self.answer) {
            (None, _) => Measuring::Waiting,
            (Some(sample), Some((measured, answer))) if sample == *measured => {
                answer.as_ref().err().map_or(Measuring::Done, |&failure| Measuring::Failed(failure))
            }
            _ => Measuring::UnderWay,
        }
    }

    /// The beat to show. One of other boards of the same game stays until the next comes.
    pub fn shown(&self, study: &Study) -> Option<(Sample, Beat)> {
        let Some((sample, Ok(Some(beat)))) = &self.answer else { return None };
        let fits = sample.game == study.game() && sample.boards.end <= study.sequence().done() + 1;
        (fits && !study.is_view_growing()).then(|| (sample.clone(), beat.clone()))
    }

    /// The sample to measure if the view rests on it for a moment.
    pub fn unmeasured(&self, study: &Study) -> Option<Sample> {
        Sample::of(study).filter(|_| self.measuring(study) == Measuring::UnderWay)
    }

    pub fn job(&self, study: &Study) -> Option<Sample> {
        self.unmeasured(study).filter(|sample| self.rested.as_ref() == Some(sample))
    }
}
