//! Ticking off the values that a sample of the options has, which is most of them.

use super::{BATCH, Part, partners};
use crate::nim::VALUE_LIMIT;

/// A set of values, 64 to a word.
pub type ValueSet = [u64; VALUE_LIMIT / 64];

/// For each heap of a batch, a byte for each value: 1 if some option is known to have it.
#[derive(Clone, Debug)]
// The padding keeps the rows from competing for the same sets of the cache.
pub struct Marks(Box<[[u8; VALUE_LIMIT + 320]; BATCH]>);

impl Marks {
    pub fn new() -> Self {
        Self(Box::new([[0; _]; _]))
    }

    /// Starts a batch, whose options are all below `bound`, with those that leave a `sample`.
    #[inline(never)]
    pub fn restart(&mut self, heaps: &[u16], sum: usize, sample: &[Part], bound: usize) {
        let rows = &mut *self.0;
        rows.iter_mut().for_each(|row| row[..bound].fill(0));
        for part in sample {
            for (row, partner) in rows.iter_mut().zip(partners(heaps, sum, part.heap)) {
                row[usize::from(partner ^ part.value) % VALUE_LIMIT] = 1;
            }
        }
    }

    pub fn mark(&mut self, j: usize, value: u16) {
        self.0[j][usize::from(value)] = 1;
    }

    /// The values of `among` below `bound` that the `j`-th heap has no mark for, rising.
    #[inline(always)]
    pub fn unmarked(&self, j: usize, among: &ValueSet, bound: usize) -> impl Iterator<Item = u16> {
        let groups = self.0[j].as_chunks::<64>().0;
        let (mut next, mut word) = (0, 0u64);
        std::iter::from_fn(move || {
            while word == 0 {
                if next * 64 >= bound {
                    return None;
                }
                word = among[next] & !pack(&groups[next]);
                next += 1;
            }
            let value = (next - 1) * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            (value < bound).then_some(value as u16)
        })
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
