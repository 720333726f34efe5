//! Ticking off the values that a sample of the options has, which is most of them.

use std::ops::Range;

use super::ends::{BATCH, Part, Partners};
use crate::nim::VALUE_LIMIT;

/// A set of values, 64 to a word.
#[derive(Clone, Debug)]
pub struct ValueSet([u64; VALUE_LIMIT / 64]);

impl ValueSet {
    const ALL: Self = Self([u64::MAX; _]);

    /// The values that pass `test`.
    pub fn of(test: impl Fn(u16) -> bool) -> Self {
        let mut words = [0; _];
        for value in (0..VALUE_LIMIT).filter(|&value| test(value as u16)) {
            words[value / 64] |= 1 << (value % 64);
        }
        Self(words)
    }

    /// The values in `range` that `other` has too, rising.
    #[inline(always)]
    pub fn among(&self, other: &Self, range: Range<u16>) -> impl Iterator<Item = u16> {
        let (start, end) = (usize::from(range.start), usize::from(range.end));
        let (mut next, mut word, mut wanted) = (start / 64, 0u64, u64::MAX << (start % 64));
        std::iter::from_fn(move || {
            while word == 0 {
                if next * 64 >= end {
                    return None;
                }
                word = self.0[next] & other.0[next] & wanted;
                (next, wanted) = (next + 1, u64::MAX);
            }
            let value = (next - 1) * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            (value < end).then_some(value as u16)
        })
    }
}

/// From one row to the next. The padding keeps them from competing for the same sets of the cache.
const ROW: usize = VALUE_LIMIT + 320;

/// For each heap of a batch, a byte for each value: 1 if some option is known to have it.
///
/// Any 16 bits are a place in any row, so marking needs no check. The options of an unknown
/// partner land past the last row.
#[derive(Clone, Debug)]
pub struct Marks(Box<[u8; BATCH * ROW + (1 << 16)]>);

impl Marks {
    pub fn new() -> Self {
        Self(Box::new([0; _]))
    }

    /// Clears the first `rows`, whose marks are all below `bound`.
    pub fn clear(&mut self, rows: usize, bound: usize) {
        self.0.chunks_mut(ROW).take(rows).for_each(|row| row[..bound].fill(0));
    }

    /// Marks the options that leave a part of the `sample`, for the first `ROWS` heaps of a batch.
    #[inline(never)]
    pub fn mark<const ROWS: usize>(&mut self, partners: Partners<'_>, sample: &[Part]) {
        let rows = &mut *self.0;
        for part in sample {
            for (j, partner) in partners.at(part.place)[..ROWS].iter().enumerate() {
                rows[j * ROW + usize::from(partner ^ part.value)] = 1;
            }
        }
    }

    /// Marks `options` for the first heap.
    pub fn mark_first(&mut self, options: impl Iterator<Item = u16>) {
        let rows = &mut *self.0;
        options.for_each(|option| rows[usize::from(option)] = 1);
    }

    /// The values that the `j`-th heap has no mark for. Its marks are all below `bound`.
    pub fn unmarked(&self, j: usize, bound: usize) -> ValueSet {
        let mut unmarked = ValueSet::ALL;
        let groups = self.0[j * ROW..][..bound.next_multiple_of(64)].as_chunks().0;
        for (word, group) in unmarked.0.iter_mut().zip(groups) {
            *word = !pack(group);
        }
        unmarked
    }
}

/// Bytes of 0 or 1 as bits.
#[inline(always)]
fn pack(bytes: &[u8; 64]) -> u64 {
    // The product lines up the eight low bits in its top byte.
    let byte =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | byte(eight))
}
