//! Sorting the parts into the lists that a batch works from.

use super::ends::{Ends, Part};
use super::gather::Gathered;
use super::marks::ValueSet;
use super::rank;
use crate::nim::Split;

// These sizes were tuned with `scripts/bench`. They change the speed and nothing else.
const RARE_SAMPLE: usize = 2_600;
const COMMON_SAMPLE: usize = 2_600;
/// In a short sequence, a sample has one part in so many at most.
const SAMPLE_SHARE: usize = 44;
/// The most evenly spaced heaps that compete for the common sample.
const COMMON_POOL: usize = 1 << 16;
/// The partners of the heaps below this are seldom known in time, so marking them is a waste.
const NEAR: usize = 512;

/// The parts as one [`Split`] sees them. Every rare one is either in the sample or gathered.
#[derive(Clone, Debug)]
pub struct SparseSpace {
    pub split: Split,
    pub rare_values: ValueSet,
    pub common_values: ValueSet,
    /// Parts whose options are marked one by one. The rare ones meet common values.
    pub rare_sample: Vec<Part>,
    /// The common ones meet rare values.
    pub common_sample: Vec<Part>,
    pub gathered: Gathered,
}

impl SparseSpace {
    /// Ranks the parts, whose values are below `bound`, and chooses the samples.
    pub fn new(ends: &Ends, split: Split, bound: usize) -> Self {
        let known = ends.parts();
        let ranked = |rare: bool, stride: usize| {
            let all = (NEAR..known).step_by(stride).map(|heap| ends.part(heap));
            let mut parts: Vec<_> = all.filter(|part| split.is_rare(part.value) == rare).collect();
            // Most partners are common, so a part serves the values of the other side.
            rank::by_merit(&mut parts, ends, bound, |value| split.is_rare(value) != rare);
            parts
        };
        let mut common_sample = ranked(false, known.div_ceil(COMMON_POOL).max(3) | 1);
        common_sample.truncate(COMMON_SAMPLE.min(known / SAMPLE_SHARE));
        common_sample.shrink_to_fit();
        let mut rare = ranked(true, 1);
        let mut rare_sample: Vec<_> =
            rare.drain(..RARE_SAMPLE.min(known / SAMPLE_SHARE).min(rare.len())).collect();
        rare.extend((0..NEAR).map(|heap| ends.part(heap)).filter(|part| split.is_rare(part.value)));

        // Memory likes to be read in order.
        for parts in [&mut rare, &mut rare_sample, &mut common_sample] {
            parts.sort_unstable_by_key(|part| part.place);
        }
        let mut gathered = Gathered::default();
        rare.into_iter().for_each(|part| gathered.push(part));

        let rare_values = ValueSet::of(|value| split.is_rare(value));
        let common_values = ValueSet::of(|value| !split.is_rare(value));
        Self { split, rare_values, common_values, rare_sample, common_sample, gathered }
    }
}
