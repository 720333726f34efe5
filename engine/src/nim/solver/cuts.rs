//! The options of one heap, whatever their parts.

use super::ends::PARTS;
use super::hunt::{LINE, Options, Quarry, STRETCH, lines};
use super::lanes::Lanes;

/// Values with the low and the high bytes apart, so that they fill vectors.
#[derive(Clone, Debug)]
pub struct Planes([Vec<u8>; 2]);

impl Planes {
    pub fn filled(value: u16, len: usize) -> Self {
        Self(value.to_le_bytes().map(|byte| vec![byte; len]))
    }

    pub fn get(&self, at: usize) -> u16 {
        u16::from_le_bytes([self.0[0][at], self.0[1][at]])
    }

    pub fn set(&mut self, at: usize, value: u16) {
        [self.0[0][at], self.0[1][at]] = value.to_le_bytes();
    }

    pub fn copy_from(&mut self, values: &[u16]) {
        let [lows, highs] = &mut self.0;
        for ((low, high), value) in lows.iter_mut().zip(highs).zip(values) {
            [*low, *high] = value.to_le_bytes();
        }
    }
}

/// The cuts that leave a part in the first few stretches of heaps.
pub struct Cuts<'a> {
    /// By place.
    pub parts: &'a Planes,
    pub partners: &'a Planes,
    /// Where the partner of place 0 would be, if a cut took nothing.
    pub origin: usize,
    pub splits: &'a [usize],
    pub stretches: usize,
}

impl Options for Cuts<'_> {
    fn stretches(&self) -> usize {
        self.stretches * self.splits.len()
    }

    #[inline(always)]
    fn search<V: Lanes, const WIDE: bool>(&self, index: usize, quarry: &Quarry<V>) -> V {
        let (stretch, taken) = match self.splits {
            [taken] => (index, *taken),
            splits => (index / splits.len(), splits[index % splits.len()]),
        };
        let start = PARTS - (scatter(stretch, self.stretches) + 1) * STRETCH;
        let [lows, highs] = [0, 1].map(|plane| {
            let partners = &self.partners.0[plane][self.origin - taken + start..];
            lines(&self.parts.0[plane][start..]).zip(lines(partners))
        });
        let mut found = V::load(&[0; 64]);
        for (low, high) in lows.zip(highs) {
            for at in (0..LINE).step_by(V::LEN) {
                let low = V::load(&low.0[at..]).xor(V::load(&low.1[at..]));
                let high = V::load(&high.0[at..]).xor(V::load(&high.1[at..]));
                found = found.or(quarry.find::<WIDE>(low, high));
            }
        }
        found
    }
}

/// A permutation of `0..len` that spreads the first stretches apart, because neighbours have much
/// the same options.
#[inline(always)]
fn scatter(index: usize, len: usize) -> usize {
    let bits = len.ilog2();
    match index >> bits {
        0 => index.reverse_bits().unbounded_shr(usize::BITS - bits),
        _ => index,
    }
}
