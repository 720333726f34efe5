//! Sorting the parts into the lists that a batch works from.

use std::ops::Range;

use super::ends::{Ends, Part, REACH, UNKNOWN};
use super::gather::Gathered;
use super::hunt::STRETCH;
use super::rank;
use crate::nim::Split;

// These sizes were tuned with `scripts/bench`. They change the speed and nothing else.
/// The parts in each sample, for every ten values up to the largest.
const RARE_SAMPLE: usize = 24;
const COMMON_SAMPLE: usize = 14;
/// So many evenly spaced heaps compete for each place in the common sample.
const RIVALS: usize = 20;
/// The partners of the heaps below this are seldom known in time, so marking them is a waste.
const NEAR: usize = 512;

/// The parts as one [`Split`] sees them. Every rare one is either in the sample or gathered.
#[derive(Clone, Debug)]
pub struct SparseSpace {
    pub split: Split,
    /// The values that are rare in an even heap, and those that are common there.
    sides: [Vec<u64>; 2],
    /// Parts whose options are marked one by one. The rare ones meet common values.
    pub rare_sample: Vec<Part>,
    /// The common ones meet rare values.
    pub common_sample: Vec<Part>,
    pub gathered: Gathered,
}

impl SparseSpace {
    /// Ranks the parts, whose values go up to `largest`, and chooses the samples.
    pub fn new(ends: &Ends, split: Split, largest: u16) -> Self {
        let (known, values) = (ends.told.min(REACH), usize::from(largest) + 1);
        let side = |heaps: Range<usize>, stride: usize, rare: bool| -> Vec<Part> {
            let is_wanted = |&heap: &usize| split.is_rare(heap, ends.value(heap)) == rare;
            heaps.step_by(stride).filter(is_wanted).flat_map(|heap| ends.parts(heap)).collect()
        };
        // Most partners are common, so a part serves the values of the other side.
        let rank = |parts: &mut [Part], rare: bool| {
            let wanted = |heap, value| split.is_rare(heap, value) != rare;
            rank::by_merit(parts, ends, values.next_power_of_two(), wanted);
        };
        let size = COMMON_SAMPLE * values / 10;
        let stride = (known / (RIVALS * size)).max(3) | 1;
        let mut common_sample = side(NEAR..known, stride, false);
        rank(&mut common_sample, false);
        common_sample.truncate(size);

        let size = RARE_SAMPLE * values / 10;
        let (mut rare_sample, mut rest) = (side(NEAR..known, 1, true), side(1..NEAR, 1, true));
        // A gathered stretch takes as long when it is nearly empty.
        let all = rare_sample.len() + rest.len();
        let gathered = (all.saturating_sub(size) + STRETCH / 2) / STRETCH * STRETCH;
        if gathered == 0 {
            rare_sample.append(&mut rest);
        } else {
            rank(&mut rare_sample, true);
            rest.extend(rare_sample.drain(all.saturating_sub(gathered).min(rare_sample.len())..));
        }

        // Memory likes to be read in order.
        for parts in [&mut rest, &mut rare_sample, &mut common_sample] {
            parts.sort_unstable();
            parts.dedup();
            parts.shrink_to_fit();
        }
        let mut gathered = Gathered::default();
        rest.into_iter().for_each(|part| gathered.push(part));

        let low: u64 = (0..64).map(|value| u64::from(split.is_rare(0, value)) << value).sum();
        let word = |first| if split.is_rare(0, first) == split.is_rare(0, 0) { low } else { !low };
        let rare: Vec<u64> = (0..UNKNOWN).step_by(64).map(word).collect();
        let common = rare.iter().map(|word| !word).collect();
        Self { split, sides: [rare, common], rare_sample, common_sample, gathered }
    }

    /// Takes in a rare part that was not known at first.
    pub fn push(&mut self, part: Part) {
        if self.gathered.is_empty() {
            self.rare_sample.push(part)
        } else {
            self.gathered.push(part)
        }
    }

    /// The values that would make `heap` rare, and those that would make it common.
    #[inline(always)]
    pub fn sides(&self, heap: usize) -> [&[u64]; 2] {
        let [rare, common] = &self.sides;
        if self.split.swapped.is_some() && heap % 2 == 1 { [common, rare] } else { [rare, common] }
    }
}
