//! The one who settles the heaps, and surveys them too when nobody else has.

use std::ops::Range;

use super::Stop;
use super::lanes::Instructions;
use super::sequence::{FIRST_SURVEYED, Method, Sequence};
use super::settle::Settle;
use super::survey::{Depth, Lacking, RUN, Surveyor};

/// A sequence, and a surveyor that has been told it.
#[derive(Clone, Debug)]
pub struct Lead {
    pub sequence: Sequence,
    pub instructions: Instructions,
    /// It takes some megabytes, so it is made when it is needed.
    surveyor: Option<Surveyor>,
    /// How many heaps the surveyor has been told.
    told: usize,
}

impl Lead {
    pub fn new(sequence: Sequence) -> Self {
        Self { sequence, instructions: Instructions::available()[0], surveyor: None, told: 0 }
    }

    /// The number of heaps that are settled, which is also the next heap.
    pub fn known(&self) -> usize {
        self.sequence.history.len()
    }

    /// Computes the next few heaps with no help, stopping before `end`.
    pub fn step(&mut self, end: usize) -> Result<(), Stop> {
        let known = self.known();
        let end = end.min(known + self.sequence.pace());
        match self.sequence.method() {
            Method::Survey => {
                while self.known() < end && self.sequence.method() == Method::Survey {
                    self.search(end)?;
                }
            }
            Method::Repeat(cycle) => (known..end).for_each(|heap| {
                self.sequence.push(self.sequence.history.kept[cycle.reduce(heap as u64)]);
            }),
            Method::Plain if self.sequence.history.forgotten > 0 => {
                return Err(Stop::Unsettled(known));
            }
            Method::Plain => {
                let end = if known < FIRST_SURVEYED { end.min(FIRST_SURVEYED) } else { end };
                let history = &mut self.sequence.history;
                let result = history.game.extend(&mut history.kept, end - 1);
                history.kept.split_off(known).into_iter().for_each(|new| self.sequence.push(new));
                result?;
            }
        }
        self.sequence.review();
        Ok(())
    }

    /// Surveys and settles one run of heaps.
    pub fn search(&mut self, end: usize) -> Result<(), Stop> {
        let known = self.known();
        let lacking = self.survey(known..end.min(known + RUN), Depth::Near);
        self.settle(known, &lacking)
    }

    /// Surveys `heaps` with all that is known.
    pub fn survey(&mut self, heaps: Range<usize>, depth: Depth) -> Vec<Lacking> {
        let known = self.known();
        self.prepared().1.survey(heaps.start - known..heaps.end - known, depth)
    }

    /// Settles the next heaps from a survey under the present split that knew `known` heaps.
    pub fn settle(&mut self, known: usize, lacking: &[Lacking]) -> Result<(), Stop> {
        let instructions = self.instructions;
        let (sequence, surveyor) = self.prepared();
        let result = instructions.run(Settle { sequence, surveyor, known, lacking });
        self.told = self.known();
        self.sequence.review();
        result
    }

    fn prepared(&mut self) -> (&mut Sequence, &mut Surveyor) {
        let Sequence { history, split, .. } = &self.sequence;
        let new = || Surveyor::new(history.game, self.instructions);
        let surveyor = self.surveyor.get_or_insert_with(new);
        history.news(self.told).for_each(|value| surveyor.push(value));
        self.told = history.len();
        surveyor.prepare(*split);
        (&mut self.sequence, surveyor)
    }
}
