//! Ticking off the values that a sample of the options has, which is most of them.

use std::ops::Range;

use super::ends::{BATCH, Part, Partners};

/// The values in `range` that two sets share, rising. A set has 64 values to a word.
#[inline(always)]
pub fn among(set: &[u64], other: &[u64], range: Range<u16>) -> impl Iterator<Item = u16> + Clone {
    let (start, end) = (usize::from(range.start), usize::from(range.end).min(64 * set.len()));
    let (mut next, mut word, mut wanted) = (start / 64, 0u64, u64::MAX << (start % 64));
    std::iter::from_fn(
        #[inline(always)]
        move || {
            while word == 0 {
                if next * 64 >= end {
                    return None;
                }
                word = set[next] & other[next] & wanted;
                (next, wanted) = (next + 1, u64::MAX);
            }
            let value = (next - 1) * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            (value < end).then_some(value as u16)
        },
    )
}

/// From one row to the next. The padding keeps them from competing for the same sets of the cache.
const ROW: usize = (1 << 16) + 576;

/// For each heap of a batch, a byte for each value: 1 if some option is known to have it.
///
/// Any 16 bits are a place in a row, so marking needs no check.
#[derive(Clone, Debug)]
pub struct Marks(Box<[u8; BATCH * ROW]>);

impl Marks {
    pub fn new() -> Self {
        // Through a vector, since a worker's stack is small.
        Self(vec![0; BATCH * ROW].try_into().expect("that length"))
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
            // With every load before the first store, none has to wait for one.
            let options = partners.at(part.place).map(|partner| partner ^ part.value);
            for (j, &option) in options[..ROWS].iter().enumerate() {
                rows[j * ROW + usize::from(option)] = 1;
            }
        }
    }

    /// Marks `options` for the first heap.
    pub fn mark_first(&mut self, options: impl Iterator<Item = u16>) {
        let rows = &mut *self.0;
        options.for_each(|option| rows[usize::from(option)] = 1);
    }

    /// Fills `set` with the values that the `j`-th heap has no mark for.
    #[inline(always)]
    pub fn unmarked(&self, j: usize, set: &mut [u64]) {
        for (word, group) in set.iter_mut().zip(self.0[j * ROW..].as_chunks().0) {
            *word = !pack(group);
        }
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
