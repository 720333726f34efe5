//! The values that a solver keeps.

use std::ops::Range;

use super::cuts::REACH;
use super::ends::RECENT;

/// How many cuts are searched between two looks at the result.
const CHUNK: usize = 1024;

/// The values of the heaps so far, perhaps without the middle.
///
/// A cut that leaves a small part has its other part near the end. So for those cuts, what is
/// kept can be read as if it were the whole sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub kept: Vec<u16>,
    /// How many heaps are missing from the middle.
    pub forgotten: usize,
}

impl History {
    /// The number of heaps known, which is also the next heap.
    #[inline]
    pub fn len(&self) -> usize {
        self.kept.len() + self.forgotten
    }

    /// The value of the other part when the next heap is cut to leave `part`.
    #[inline]
    pub fn partner(&self, part: usize) -> u16 {
        self.kept[self.kept.len() - 3 - part]
    }

    /// Whether a cut of the next heap that leaves one of `parts` has `value`.
    pub fn has_option(&self, parts: Range<usize>, value: u16) -> bool {
        let partners = self.kept[..self.kept.len() - 2 - parts.start].rchunks(CHUNK);
        // A chunk is searched to its end, which lets the compiler use vectors.
        self.kept[parts].chunks(CHUNK).zip(partners).any(|(parts, partners)| {
            let cuts = parts.iter().zip(partners.iter().rev());
            cuts.fold(false, |found, (a, b)| found | (a ^ b == value))
        })
    }

    /// What a surveyor that was told the first `told` heaps has to be told now.
    pub fn news(&self, told: usize) -> impl Iterator<Item = u16> {
        let first = told.min(REACH)..self.len().min(REACH);
        let latest = (self.len() - told.max(first.end)).min(RECENT);
        self.kept[first].iter().chain(&self.kept[self.kept.len() - latest..]).copied()
    }
}
