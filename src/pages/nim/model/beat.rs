//! The beat of the boards in view: which one is wanted, and what a worker has found.

use std::ops::Range;

use engine::jobs::spectrum::{Beat, Reply, Request};
use engine::nim::octal::Octal;

use super::{Explorer, fold};
use crate::shared::model::worker::Failure;

/// Some boards of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub game: Option<Octal>,
    pub boards: Range<usize>,
}

/// How the measuring stands.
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
    rested: Option<Sample>,
    answer: Option<(Sample, Result<Option<Beat>, Failure>)>,
}

impl Explorer {
    pub fn measuring(&self) -> Measuring {
        match (self.sample(), &self.beats.answer) {
            (None, _) => Measuring::Waiting,
            (Some(sample), Some((measured, answer))) if sample == *measured => {
                answer.as_ref().err().map_or(Measuring::Done, |&failure| Measuring::Failed(failure))
            }
            _ => Measuring::UnderWay,
        }
    }

    /// The beat to show. One of other boards of the same game stays until the next comes.
    pub fn beat(&self) -> Option<(Sample, Beat)> {
        let (Some(_), Some((sample, Ok(Some(beat))))) = (self.sample(), &self.beats.answer) else {
            return None;
        };
        let fits =
            sample.game == self.shown && sample.boards.end <= self.study().sequence.done() + 1;
        fits.then(|| (sample.clone(), beat.clone()))
    }

    /// The sample to measure if the view stays on it for a moment: [`Self::rested_on`].
    pub fn unmeasured(&self) -> Option<Sample> {
        self.sample().filter(|_| self.measuring() == Measuring::UnderWay)
    }

    pub fn rested_on(&mut self, sample: Sample) {
        self.beats.rested = Some(sample);
    }

    /// The sample to measure now: [`Self::measured`].
    pub fn beat_job(&self) -> Option<Sample> {
        self.unmeasured().filter(|sample| self.beats.rested.as_ref() == Some(sample))
    }

    pub fn beat_request(&self, sample: &Sample) -> Request {
        let (values, stretches) =
            (self.study().sequence.all(), fold::stretches(sample.boards.clone()));
        Request::Beat(stretches.into_iter().map(|boards| values[boards].to_vec()).collect())
    }

    pub fn measured(&mut self, sample: Sample, reply: Result<Reply, Failure>) {
        let beat = reply.and_then(|reply| match reply {
            Reply::Beat(beat) => Ok(beat),
            _ => Err(Failure::Crashed),
        });
        self.beats.answer = Some((sample, beat));
    }

    pub fn measure_again(&mut self) {
        self.beats.answer = None;
    }

    fn sample(&self) -> Option<Sample> {
        Some(Sample { game: self.shown, boards: self.study().settled_view()? })
    }
}
