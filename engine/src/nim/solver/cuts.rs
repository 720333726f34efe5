//! The options of one heap, whatever their parts.

use super::hunt::{LINE, Options, Quarry, STRETCH, lines};
use super::lanes::Lanes;

/// A survey sees the cuts that have a part below this. They have nearly all the variety there is,
/// and they stay in the cache however long the sequence grows.
pub const REACH: usize = 1 << 19;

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

    #[inline(always)]
    fn reach(&self, start: usize) -> [&[u8]; 2] {
        [&self.0[0][start..][..REACH], &self.0[1][start..][..REACH]]
    }
}

/// The cuts that leave a part in the first few stretches of heaps.
pub struct Cuts<'a> {
    parts: [&'a [u8]; 2],
    partners: [&'a [u8]; 2],
    stretches: usize,
}

impl<'a> Cuts<'a> {
    /// The `parts` are by place, and so are their `partners` from `origin` on.
    #[inline(always)]
    pub fn new(parts: &'a Planes, partners: &'a Planes, origin: usize, stretches: usize) -> Self {
        Self { parts: parts.reach(0), partners: partners.reach(origin), stretches }
    }
}

impl Options for Cuts<'_> {
    fn stretches(&self) -> usize {
        self.stretches
    }

    #[inline(always)]
    fn search<V: Lanes>(&self, stretch: usize, quarry: &Quarry<V>) -> V {
        let start = REACH - (stretch + 1) * STRETCH;
        let [lows, highs] = [0, 1].map(|plane| {
            lines(&self.parts[plane][start..]).zip(lines(&self.partners[plane][start..]))
        });
        let mut found = V::load(&[0; 64]);
        for (low, high) in lows.zip(highs) {
            for at in (0..LINE).step_by(V::LEN) {
                let low = V::load(&low.0[at..]).xor(V::load(&low.1[at..]));
                let high = V::load(&high.0[at..]).xor(V::load(&high.1[at..]));
                found = found.or(quarry.find(low, high));
            }
        }
        found
    }
}
