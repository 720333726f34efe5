//! The rare and common split of any octal game.

use super::Octal;
use crate::nim::Split;

/// With more options than this to look at for each heap, a million heaps take tens of seconds.
const MANY_OPTIONS: usize = 4_096;

/// A [`Split`] of the values that may count the heap's parity as one more bit.
///
/// If every move that leaves two heaps takes an odd number of counters, or every one an even
/// number k, the parity of heap + k adds under XOR just as the value's bits do.
#[derive(Clone, Copy, Debug)]
pub struct Sieve {
    split: Split,
    /// The parity of k, if there is only one.
    taken: Option<usize>,
    /// How many of the heaps that it was chosen for are rare.
    pub rare: usize,
    /// How many those heaps are.
    heaps: usize,
    /// How many digits of the code allow two heaps.
    splits: usize,
}

impl Sieve {
    /// The one with the fewest rare among `heaps`, the values of `game` from heap 0.
    pub fn best(game: Octal, heaps: &[u16]) -> Self {
        let first = game.splits().next().map(|taken| taken % 2);
        let taken = first.filter(|&first| game.splits().all(|taken| taken % 2 == first));
        let (split, splits) = (Split::default(), game.splits().count());
        let mut sieve = Self { split, taken, rare: 0, heaps: heaps.len(), splits };

        let all_bits = heaps.iter().fold(0, |bits, value| bits | value) << 1 | 1;
        let mut histogram = vec![0; (usize::from(all_bits) + 1).next_power_of_two()];
        for (heap, &value) in heaps.iter().enumerate().skip(1) {
            histogram[usize::from(sieve.bits(heap, value))] += 1;
        }
        // With the unused bits in the mask, the first value to use one is common, and so cheap.
        sieve.split.mask = Split::best(&histogram).mask | !((histogram.len() - 1) as u16);
        let rare = (0..=u16::MAX).zip(histogram).filter(|&(bits, _)| sieve.split.is_rare(bits));
        sieve.rare = rare.map(|(_, count)| count as usize).sum();
        sieve
    }

    /// Whether `heap` would be rare with `value`. If not, only a rare part can give it that option.
    #[inline]
    pub fn is_rare(self, heap: usize, value: u16) -> bool {
        self.split.is_rare(self.bits(heap, value))
    }

    /// Whether the heap's parity is one of the bits that decide.
    pub fn counts_parity(self) -> bool {
        self.taken.is_some() && self.split.mask & 1 == 1
    }

    /// Whether it saves work over the plain recurrence, which shares its cuts among the digits.
    pub fn helps(self) -> bool {
        4 * self.splits * self.rare < self.heaps
    }

    /// Whether the next heaps take long, with it or without.
    pub fn is_slow(self) -> bool {
        (self.splits * self.rare).min(self.heaps / 2) > MANY_OPTIONS
    }

    /// The value's top bit is lost, which can only make the split poorer.
    #[inline]
    fn bits(self, heap: usize, value: u16) -> u16 {
        value << 1 | self.taken.map_or(0, |taken| (heap + taken) % 2) as u16
    }
}
