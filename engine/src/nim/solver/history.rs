//! The values that a solver keeps, and the options that they give the next heap.

use std::ops::Range;

use super::ends::{REACH, RECENT};
use crate::nim::octal::Octal;

/// How many cuts are searched between two looks at the result.
const CHUNK: usize = 1024;

/// The values of the heaps so far, perhaps without the middle.
///
/// A cut that leaves a small part has its other part near the end. So for those cuts, what is
/// kept can be read as if it were the whole sequence.
#[derive(Clone, Debug)]
pub struct History {
    pub game: Octal,
    pub splits: Vec<usize>,
    shortenings: Vec<usize>,
    pub kept: Vec<u16>,
    /// How many heaps are missing. It is even if the split counts parity, so places can stand for heaps.
    pub forgotten: usize,
    /// How many come before those.
    pub window: usize,
}

impl History {
    pub fn new(game: Octal, kept: Vec<u16>) -> Self {
        let (splits, shortenings) = (game.splits(), game.shortenings());
        Self { game, splits, shortenings, kept, forgotten: 0, window: 0 }
    }

    /// The number of heaps known, which is also the next heap.
    #[inline]
    pub fn len(&self) -> usize {
        self.kept.len() + self.forgotten
    }

    /// The values from heap 0 up to the first that is forgotten.
    pub fn unbroken(&self) -> &[u16] {
        if self.forgotten == 0 { &self.kept } else { &self.kept[..self.window] }
    }

    /// Whether the next heap has `value` by a move that leaves one heap.
    #[inline(always)]
    pub fn has_single_option(&self, value: u16) -> bool {
        self.shortenings.iter().any(|taken| self.kept[self.kept.len() - taken] == value)
    }

    /// Whether it has `value` by a cut that leaves one of the scattered `parts`.
    #[inline]
    pub fn has_option_among(&self, parts: &[usize], value: u16) -> bool {
        self.splits.iter().any(|taken| {
            let rest = &self.kept[..self.kept.len() - taken];
            let parts = &parts[..parts.partition_point(|&part| part < rest.len())];
            parts.iter().any(|&part| rest[part] ^ rest[rest.len() - part] == value)
        })
    }

    /// Whether it has `value` by a cut that leaves one of `parts`.
    #[inline(always)]
    pub fn has_option(&self, parts: Range<usize>, value: u16) -> bool {
        for taken in &self.splits {
            let partners = self.kept[..=self.kept.len() - taken - parts.start].rchunks(CHUNK);
            for (parts, partners) in self.kept[parts.clone()].chunks(CHUNK).zip(partners) {
                // A chunk is searched to its end, which lets the compiler use vectors.
                let mut found = 0;
                for (a, b) in parts.iter().zip(partners.iter().rev()) {
                    found |= u16::from(a ^ b == value);
                }
                if found != 0 {
                    return true;
                }
            }
        }
        false
    }

    /// What a surveyor that was told the first `told` heaps has to be told now.
    pub fn news(&self, told: usize) -> impl Iterator<Item = u16> {
        let first = told.min(REACH)..self.len().min(REACH);
        let gap = self.len() - told.max(first.end);
        // An even number is left out, so that the surveyor's count keeps the heaps' parity.
        let latest = gap - gap.saturating_sub(RECENT).next_multiple_of(2);
        self.kept[first].iter().chain(&self.kept[self.kept.len() - latest..]).copied()
    }
}
