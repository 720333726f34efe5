//! The work that can be shared: what a heap's options lack, as far as the known heaps tell.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::NONE;
use super::ends::{BATCH, Ends};
use super::hunt::{first_absent, hunt};
use super::lanes::{Instructions, Kernel, Lanes};
use super::marks::{Marks, among};
use super::sparse::SparseSpace;
use crate::nim::Split;
use crate::nim::octal::Octal;

/// How many common values a survey offers for a heap, in case the other cuts have the first.
pub const CANDIDATES: usize = 4;

/// How many heaps go through one kind of search before the next kind starts, so that what it reads
/// stays in the cache.
pub const RUN: usize = 4 * BATCH;

/// Hunting so few values is quicker than marking first.
const FEW: usize = 40;

/// With few rare heaps, a rare value that so many stretches lack mostly needs a partner that is not
/// known yet. The lead finds it at once, where a survey would go through every cut in vain.
const GLANCE: usize = 4;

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
    instructions: Instructions,
    ends: Ends,
    largest: u16,
    marks: Marks,
    /// For each heap of a run, the set of the values that have no mark.
    unmarked: Vec<u64>,
    space: Option<SparseSpace>,
    /// The number of heaps at which the parts are worth ranking again.
    stale_at: usize,
}

impl Surveyor {
    pub fn new(game: Octal, instructions: Instructions) -> Self {
        let (ends, marks, unmarked) = (Ends::new(game.splits()), Marks::new(), Vec::new());
        Self { instructions, ends, largest: 0, marks, unmarked, space: None, stale_at: 0 }
    }

    /// Takes in the value of the next heap.
    #[inline]
    pub fn push(&mut self, value: u16) {
        let heap = self.ends.told;
        self.largest = self.largest.max(value);
        if let (true, Some(space)) = (self.ends.push(value), &mut self.space)
            && space.split.is_rare(heap, value)
        {
            self.ends.parts(heap).for_each(|part| space.push(part));
        }
    }

    /// A power of two that no option reaches.
    #[inline]
    pub fn bound(&self) -> usize {
        (usize::from(self.largest) + 1).next_power_of_two().max(64)
    }

    /// Makes the lists fit `split`, which every search after this uses.
    pub fn prepare(&mut self, split: Split) {
        let told = self.ends.told;
        if told >= self.stale_at || self.space.as_ref().is_none_or(|old| old.split != split) {
            self.space = None;
            self.space = Some(SparseSpace::new(&self.ends, split, self.largest));
            self.stale_at = told + (told / 2).min(1 << 20);
        }
    }

    /// Surveys the heaps that are so far `ahead` of the next one.
    pub fn survey(&mut self, ahead: Range<usize>, depth: Depth) -> Vec<Lacking> {
        self.instructions.run(Survey { surveyor: self, ahead, depth })
    }

    /// The common values that the next heap's cuts within reach lack.
    pub fn common_lacking(&mut self) -> impl Iterator<Item = u16> {
        let (space, partners) = (self.space.as_ref().expect("prepared"), self.ends.partners(0));
        self.unmarked.resize(self.bound() / 64, 0);
        self.marks.clear(1, self.bound());
        self.marks.mark::<1>(partners, &space.rare_sample);
        self.marks.mark_first(space.gathered.first_options(partners));
        self.marks.unmarked(0, &mut self.unmarked);
        among(&self.unmarked, space.sides(self.ends.told)[1], 0..NONE)
    }

    /// The first rare value in `range` that the next heap's cuts within reach lack, or [`NONE`].
    #[inline(always)]
    pub fn rare_lacking<V: Lanes>(&mut self, range: Range<u16>) -> u16 {
        let (space, bound) = (self.space.as_ref().expect("prepared"), self.bound());
        self.unmarked.clear();
        self.unmarked.resize(bound / 64, u64::MAX);
        if range.len() > FEW {
            self.marks.clear(1, bound);
            self.marks.mark::<1>(self.ends.partners(0), &space.common_sample);
            self.marks.unmarked(0, &mut self.unmarked);
        }
        let candidates = among(&self.unmarked, space.sides(self.ends.told)[0], range);
        first_absent::<V>(&self.ends.cuts(0), bound, candidates)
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
        let bound = surveyor.bound();
        let Surveyor { ends, marks, unmarked, space, .. } = surveyor;
        let (space, words) = (space.as_mut().expect("prepared"), bound / 64);
        unmarked.resize(RUN * words, 0);
        let wanted =
            if depth == Depth::Near && !space.gathered.is_empty() { 2 } else { CANDIDATES };
        let mut lacking = Vec::with_capacity(ahead.len());
        for start in ahead.clone().step_by(RUN) {
            let run = start..ahead.end.min(start + RUN);
            for (first, sets) in run.clone().step_by(BATCH).zip(unmarked.chunks_mut(BATCH * words))
            {
                marks.clear(BATCH, bound);
                marks.mark::<BATCH>(ends.partners(first), &space.rare_sample);
                marks.mark::<BATCH>(ends.partners(first), &space.common_sample);
                for (j, set) in sets.chunks_mut(words).enumerate() {
                    marks.unmarked(j, set);
                }
            }
            // A common value needs a rare part, so the short list settles it.
            for (heap, set) in run.clone().zip(unmarked.chunks(words)) {
                let j = (heap - start) % BATCH;
                if j == 0 {
                    space.gathered.gather::<V>(ends.partners(heap));
                }
                let candidates = among(set, space.sides(ends.told + heap)[1], 0..NONE);
                let mut common = [NONE; CANDIDATES];
                hunt::<V>(space.gathered.options(j), bound, candidates, &mut common[..wanted]);
                let searched = common[usize::from(depth == Depth::Thorough)].min(bound as u16);
                lacking.push(Lacking { common, rare: NONE, searched });
            }
            let hunted = lacking[start - ahead.start..].iter_mut().zip(unmarked.chunks(words));
            for (heap, (lacking, set)) in run.zip(hunted) {
                let candidates = among(set, space.sides(ends.told + heap)[0], 0..lacking.searched);
                let mut cuts = ends.cuts(heap);
                if space.gathered.is_empty() {
                    cuts.stretches = cuts.stretches.min(GLANCE);
                    lacking.searched =
                        lacking.searched.min(first_absent::<V>(&cuts, bound, candidates));
                } else {
                    lacking.rare = first_absent::<V>(&cuts, bound, candidates);
                }
            }
        }
        lacking
    }
}
