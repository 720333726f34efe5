//! Sorting the heaps into the lists that a batch works from.

use super::gather::Gathered;
use super::hunt::STRETCH;
use super::marks::ValueSet;
use super::{CLOSE, NEAR, Part, rank};
use crate::nim::{Split, VALUE_LIMIT};

// These sizes were tuned with `scripts/bench`. They change the speed and nothing else.
const RARE_SAMPLE: usize = 2_000;
const COMMON_SAMPLE: usize = 2_500;
/// How many evenly spaced heaps compete for the common sample.
const COMMON_POOL: usize = 1 << 16;

/// The heaps as one [`Split`] sees them. Every rare heap from [`NEAR`] up to `listed` is either
/// in the sample or gathered.
#[derive(Clone, Debug)]
pub struct SparseSpace {
    split: Split,
    listed: usize,
    /// The number of heaps at which the split and the sample are worth choosing again.
    pub stale_at: usize,
    pub rare_values: ValueSet,
    pub common_values: ValueSet,
    /// The parts whose options are marked one by one: the rare ones meet common values, and the
    /// common ones rare values.
    pub sample: Vec<Part>,
    pub gathered: Gathered,
}

impl SparseSpace {
    /// Chooses a split and a sample for the first `known` heaps.
    pub fn new(heaps: &[u16], known: usize, histogram: &[u64]) -> Self {
        let split = Split::best(histogram);
        let mut rare_values = [0; _];
        for value in (0..VALUE_LIMIT).filter(|&value| split.is_rare(value as u16)) {
            rare_values[value / 64] |= 1 << (value % 64);
        }

        let ranked = |rare: bool, end: usize, stride: usize| {
            let all = (NEAR..end).step_by(stride).map(|heap| Part::at(heaps, heap));
            let mut parts: Vec<_> = all.filter(|part| split.is_rare(part.value) == rare).collect();
            // Most partners are common, so a part serves the values of the other side.
            rank::by_merit(&mut parts, heaps, histogram.len(), |v| split.is_rare(v) != rare);
            parts
        };
        let mut rare = ranked(true, known, 1);
        let end = known.min(CLOSE);
        let mut sample = ranked(false, end, end.div_ceil(COMMON_POOL) | 1);
        sample.truncate(COMMON_SAMPLE.min(known / 16));
        sample.extend(rare.drain(..RARE_SAMPLE.min(known / 32).min(rare.len())));

        // Order within a pass is free, and memory likes to be read in order.
        let mut gathered = Gathered::default();
        for pass in rare.chunks_mut(STRETCH).chain([&mut sample[..]]) {
            pass.sort_unstable_by_key(|part| part.heap);
        }
        rare.into_iter().for_each(|part| gathered.push(part));

        Self {
            split,
            listed: known,
            stale_at: known + known / 6,
            rare_values,
            common_values: rare_values.map(|word| !word),
            sample,
            gathered,
        }
    }

    /// Takes in the rare heaps up to and including `last`.
    pub fn list(&mut self, heaps: &[u16], last: usize) {
        for heap in (self.listed..=last).filter(|&heap| self.split.is_rare(heaps[heap])) {
            self.gathered.push(Part::at(heaps, heap));
        }
        self.listed = last + 1;
    }
}
