//! The work that can be shared: what a heap's options lack, as far as the known heaps tell.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::NONE;
use super::ends::{BATCH, Ends};
use super::hunt::{first_absent, hunt};
use super::lanes::{Instructions, Kernel, Lanes};
use super::marks::{Marks, ValueSet};
use super::sparse::SparseSpace;
use crate::nim::Split;

/// How many common values a survey offers for a heap, in case the other cuts have the first.
pub const CANDIDATES: usize = 4;

/// How many heaps go through one kind of search before the next kind starts, so that what it reads
/// stays in the cache.
pub const RUN: usize = 4 * BATCH;

/// Hunting so few values is quicker than marking first.
const FEW: usize = 40;

/// The least values that a heap's surveyed cuts lack. [`NONE`] fills the gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lacking {
    /// The first few common ones.
    pub common: [u16; CANDIDATES],
    /// The first rare one, if it is below `searched`.
    pub rare: u16,
    pub searched: u16,
}

/// How much a survey does in case its first candidate fails. What it does, the lead need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Depth {
    /// Two common values: enough just ahead of the known heaps, where few cuts are left out.
    Near,
    /// All the [`CANDIDATES`].
    Far,
    /// Those, and the rare values up to the second. It pays when the lead's time is the scarcest.
    Thorough,
}

/// Searches the cuts whose parts are both known, and one of them within reach.
#[derive(Clone, Debug)]
pub struct Surveyor {
    pub instructions: Instructions,
    pub ends: Ends,
    /// How many heaps it has been told.
    told: usize,
    /// The OR of their values.
    bits: u16,
    marks: Marks,
    space: Option<SparseSpace>,
    /// The number of heaps at which the parts are worth ranking again.
    stale_at: usize,
}

impl Surveyor {
    pub fn new(instructions: Instructions) -> Self {
        let (ends, marks) = (Ends::new(), Marks::new());
        Self { instructions, ends, told: 0, bits: 0, marks, space: None, stale_at: 0 }
    }

    /// Takes in the value of the next heap.
    #[inline]
    pub fn push(&mut self, value: u16) {
        self.told += 1;
        self.bits |= value;
        if let (Some(part), Some(space)) = (self.ends.push(value), &mut self.space)
            && space.split.is_rare(value)
        {
            space.gathered.push(part);
        }
    }

    /// A power of two that no option reaches.
    fn bound(&self) -> usize {
        (usize::from(self.bits) + 1).next_power_of_two()
    }

    /// Makes the lists fit `split`, which every search after this uses.
    pub fn prepare(&mut self, split: Split) {
        if self.told >= self.stale_at || self.space.as_ref().is_none_or(|old| old.split != split) {
            self.space = None;
            self.space = Some(SparseSpace::new(&self.ends, split, self.bound()));
            self.stale_at = self.told + (self.told / 4).min(1 << 20);
        }
    }

    /// Surveys the heaps that are so far `ahead` of the next one.
    pub fn survey(&mut self, ahead: Range<usize>, depth: Depth) -> Vec<Lacking> {
        self.instructions.run(Survey { surveyor: self, ahead, depth })
    }

    /// The common values from `start` up that the next heap's cuts within reach lack.
    pub fn common_lacking(&mut self, start: u16) -> Vec<u16> {
        let (space, partners) = (self.space.as_ref().expect("prepared"), self.ends.partners(0));
        self.marks.clear(1, self.bound());
        self.marks.mark::<1>(partners, &space.rare_sample);
        self.marks.mark_first(space.gathered.first_options(partners));
        self.marks.unmarked(0, self.bound()).among(&space.common_values, start..NONE).collect()
    }

    /// The first rare value in `range` that the next heap's cuts within reach lack, or [`NONE`].
    #[inline(always)]
    pub fn rare_lacking<V: Lanes>(&mut self, range: Range<u16>) -> u16 {
        let space = self.space.as_ref().expect("prepared");
        self.marks.clear(1, self.bound());
        if range.len() > FEW {
            self.marks.mark::<1>(self.ends.partners(0), &space.common_sample);
        }
        let unmarked = self.marks.unmarked(0, self.bound());
        let candidates = unmarked.among(&space.rare_values, range);
        first_absent::<V>(&self.ends.cuts(0, self.half(0)), candidates)
    }

    /// Past this many parts, the cuts of the heap so far `ahead` repeat.
    fn half(&self, ahead: usize) -> usize {
        (self.told + ahead) / 2
    }
}

struct Survey<'a> {
    surveyor: &'a mut Surveyor,
    ahead: Range<usize>,
    depth: Depth,
}

impl Kernel for Survey<'_> {
    type Output = Vec<Lacking>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Self::Output {
        let Self { surveyor, ahead, depth } = self;
        let (bound, half) = (surveyor.bound(), surveyor.half(ahead.end));
        let Surveyor { ends, marks, space, .. } = surveyor;
        let space = space.as_mut().expect("prepared");
        let wanted = if depth == Depth::Near { 2 } else { CANDIDATES };
        let mut lacking = Vec::with_capacity(ahead.len());
        for start in ahead.clone().step_by(RUN) {
            let run = start..ahead.end.min(start + RUN);
            let mut unmarked: Vec<ValueSet> = Vec::with_capacity(RUN);
            for first in run.clone().step_by(BATCH) {
                marks.clear(BATCH, bound);
                marks.mark::<BATCH>(ends.partners(first), &space.rare_sample);
                marks.mark::<BATCH>(ends.partners(first), &space.common_sample);
                unmarked.extend((0..BATCH).map(|j| marks.unmarked(j, bound)));
            }
            // A common value needs a rare part, so the short list settles it.
            for (i, unmarked) in unmarked[..run.len()].iter().enumerate() {
                if i % BATCH == 0 {
                    space.gathered.gather::<V>(ends.partners(start + i));
                }
                let candidates = unmarked.among(&space.common_values, 0..NONE);
                let mut common = [NONE; CANDIDATES];
                hunt::<V>(space.gathered.options(i % BATCH), candidates, &mut common[..wanted]);
                let searched = common[usize::from(depth == Depth::Thorough)];
                lacking.push(Lacking { common, rare: NONE, searched });
            }
            let hunted = lacking[start - ahead.start..].iter_mut().zip(&unmarked);
            for (heap, (lacking, unmarked)) in run.zip(hunted) {
                let candidates = unmarked.among(&space.rare_values, 0..lacking.searched);
                lacking.rare = first_absent::<V>(&ends.cuts(heap, half), candidates);
            }
        }
        lacking
    }
}
