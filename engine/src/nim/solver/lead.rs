//! The one who settles the heaps, and surveys them too when nobody else has.

use std::ops::Range;

use super::Stop;
use super::hunt::STRETCH;
use super::lanes::Instructions;
use super::sequence::Sequence;
use super::settle::Settle;
use super::survey::{Depth, Lacking, RUN, Surveyor};
use crate::nim::{Nimber, mex};

/// The heaps below this have too few cuts to fill the stretches of a survey.
pub const FIRST_SURVEYED: usize = 2 * STRETCH + 64;

/// A sequence, and a surveyor that has been told it.
#[derive(Clone, Debug)]
pub struct Lead {
    pub sequence: Sequence,
    instructions: Instructions,
    /// It takes some megabytes, so it is made when it is needed.
    surveyor: Option<Surveyor>,
    /// How many heaps the surveyor has been told.
    told: usize,
}

impl Lead {
    pub fn new(sequence: Sequence, instructions: Instructions) -> Self {
        Self { sequence, instructions, surveyor: None, told: 0 }
    }

    /// The number of heaps that are settled, which is also the next heap.
    pub fn known(&self) -> usize {
        self.sequence.history.len()
    }

    /// Computes the next few heaps with no help, stopping before `end`.
    pub fn step(&mut self, end: usize) -> Result<(), Stop> {
        let known = self.known();
        if known < FIRST_SURVEYED {
            for heap in known..end.min(FIRST_SURVEYED) {
                let parts = &self.sequence.history.kept[..heap - 2];
                let cuts = parts.iter().zip(parts.iter().rev()).take(heap / 2);
                self.sequence.push(mex(cuts.map(|(a, b)| Nimber(a ^ b))).0)?;
            }
            return Ok(());
        }
        if known >= end {
            return Ok(());
        }
        self.sequence.review_split();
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
        result
    }

    fn prepared(&mut self) -> (&mut Sequence, &mut Surveyor) {
        let surveyor = self.surveyor.get_or_insert_with(|| Surveyor::new(self.instructions));
        self.sequence.history.news(self.told).for_each(|value| surveyor.push(value));
        self.told = self.sequence.history.len();
        surveyor.prepare(self.sequence.split);
        (&mut self.sequence, surveyor)
    }
}
