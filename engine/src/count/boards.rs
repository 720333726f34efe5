//! The final boards themselves, each reached without listing those before it.

use fastrand::Rng;
use num_bigint::BigUint;

use super::recurrence::counts;

/// The final boards of one size, in lexicographic order of their crosses' squares.
///
/// ```
/// let boards = treblecross_engine::count::FinalBoards::new(6);
/// assert_eq!(boards.total(), &6u8.into());
/// assert_eq!(boards.get(&4u8.into()), Some(vec![2, 5]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinalBoards {
    /// t(0), …, t(n).
    counts: Vec<BigUint>,
}

impl FinalBoards {
    /// The final boards of `n` squares.
    pub fn new(n: usize) -> Self {
        Self { counts: counts().take(n + 1).collect() }
    }

    /// The number of squares.
    pub fn size(&self) -> usize {
        self.counts.len() - 1
    }

    /// How many there are.
    pub fn total(&self) -> &BigUint {
        &self.counts[self.size()]
    }

    /// The crosses of the `k`-th, from 1.
    pub fn get(&self, k: &BigUint) -> Option<Vec<usize>> {
        if *k == BigUint::ZERO || k > self.total() {
            return None;
        }
        let (mut k, mut crosses, mut square) = (k.clone(), Vec::new(), 1);
        while square <= self.size() {
            let with_a_cross_here = &self.counts[self.size().saturating_sub(square + 2)];
            if k > *with_a_cross_here {
                k -= with_a_cross_here;
                square += 1;
            } else {
                crosses.push(square);
                square += 3;
            }
        }
        Some(crosses)
    }

    /// One with the fewest crosses: each takes five squares while it can.
    pub fn shortest(&self) -> Vec<usize> {
        (1..=self.size()).step_by(5).map(|first| self.size().min(first + 2)).collect()
    }

    /// One with the most crosses.
    pub fn longest(&self) -> Vec<usize> {
        (1..=self.size()).step_by(3).collect()
    }

    /// A place from 1 to the total, each as likely as any other.
    pub fn random_place(&self, rng: &mut Rng) -> BigUint {
        let bits = self.total().bits();
        let words = bits.div_ceil(32);
        loop {
            let draw =
                BigUint::new((0..words).map(|_| rng.u32(..)).collect()) >> (32 * words - bits);
            if draw < *self.total() {
                return draw + 1u32;
            }
        }
    }
}
