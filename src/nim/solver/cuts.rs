//! Every option of one heap. A move cuts it into heaps a and b with a + b = `sum`.

use super::CLOSE;
use super::hunt::{Options, Quarry, STRETCH, nibbles};
use super::lanes::Lanes;

/// The values of the heaps, with the low and the high bytes apart so that they fill vectors.
#[derive(Clone, Debug, Default)]
pub struct Planes {
    low: Vec<u8>,
    high: Vec<u8>,
}

impl Planes {
    pub fn reserve(&mut self, more: usize) {
        self.low.reserve_exact(more);
        self.high.reserve_exact(more);
    }

    pub fn push(&mut self, value: u16) {
        let [low, high] = value.to_le_bytes();
        self.low.push(low);
        self.high.push(high);
    }

    /// The cuts into two heaps that add up to `sum`, which must be at least two stretches.
    pub fn cuts(&self, sum: usize) -> Cuts<'_> {
        Cuts { low: &self.low[..=sum], high: &self.high[..=sum] }
    }
}

pub struct Cuts<'a> {
    low: &'a [u8],
    high: &'a [u8],
}

impl Options for Cuts<'_> {
    fn stretches(&self) -> usize {
        // Past the middle the cuts repeat.
        self.low.len().div_ceil(2).div_ceil(STRETCH)
    }

    #[inline(always)]
    fn search<V: Lanes>(&self, stretch: usize, quarry: &Quarry<V>) -> V {
        let stretch = scatter(stretch, self.stretches());
        let (low, high) = (ends(self.low, stretch), ends(self.high, stretch));
        let mut found = V::load(&[0; 64]);
        for i in 0..STRETCH / V::LEN {
            found = found.or(quarry.find(nibbles(sums(low, i), sums(high, i))));
        }
        found
    }
}

/// A permutation of `0..len` that spreads the first stretches apart, because neighbours have much
/// the same options.
#[inline(always)]
fn scatter(index: usize, len: usize) -> usize {
    let bits = len.min(CLOSE / STRETCH).ilog2();
    match index >> bits {
        0 => index.reverse_bits().unbounded_shr(usize::BITS - bits),
        _ => index,
    }
}

type Ends<'a> = (&'a [u8], &'a [u8]);

/// A stretch from the front of a plane, and its partner from the back.
#[inline(always)]
fn ends(plane: &[u8], stretch: usize) -> Ends<'_> {
    let back = plane.len() - (stretch + 1) * STRETCH;
    (&plane[stretch * STRETCH..][..STRETCH], &plane[back..][..STRETCH])
}

#[inline(always)]
fn sums<V: Lanes>((front, back): Ends<'_>, i: usize) -> V {
    let downwards = V::from_blocks(|_| [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    let partners = V::load(&back[STRETCH - (i + 1) * V::LEN..]).lookup(downwards).reverse_blocks();
    V::load(&front[i * V::LEN..]).xor(partners)
}
