//! The sparse space: a bit mask that divides the heaps into rare and common.

use serde::{Deserialize, Serialize};

use super::octal::Octal;

/// With more cuts than this that leave a rare heap, a million heaps take minutes.
const MANY_CUTS: u64 = 1 << 15;

/// A value is *common* if it has an odd number of the mask's bits, and *rare* otherwise.
///
/// Parity adds under XOR, so a common value is always a rare one plus a common one. That holds
/// for any mask: a good mask makes the solver faster, and a bad one cannot make it wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// The bits whose parity decides.
    pub mask: u16,
    /// 0 or 1 if the two sides change places in the even heaps, or in the odd ones.
    pub swapped: Option<usize>,
}

impl Split {
    /// Whether `heap` is rare with `value`.
    #[inline]
    pub fn is_rare(self, heap: usize, value: u16) -> bool {
        (value & self.mask).count_ones().is_multiple_of(2) != (self.swapped == Some(heap % 2))
    }
}

/// Some heaps or boards, none of which is number 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// How many they are.
    pub count: u64,
    /// The first, or 0.
    pub first: u64,
    /// The last, or 0.
    pub last: u64,
}

impl Group {
    #[inline]
    fn join(self, other: Self) -> Self {
        let is_first = self.count > 0 && (other.count == 0 || self.first < other.first);
        let first = if is_first { self.first } else { other.first };
        Self { count: self.count + other.count, first, last: self.last.max(other.last) }
    }
}

/// For each value up to the largest, the even heaps that have it, and the odd ones.
///
/// ```
/// let mut census = treblecross_engine::nim::Census::default();
/// (1..).zip([1, 2, 0, 2, 1]).for_each(|(heap, value)| census.add(heap, value));
/// let (split, rare) = census.split(None);
/// assert_eq!((split.mask, rare.count, rare.last), (0b11, 1, 3));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census(pub Vec<[Group; 2]>);

impl Census {
    /// Counts one more heap.
    #[inline]
    pub fn add(&mut self, heap: u64, value: u16) {
        if usize::from(value) >= self.0.len() {
            self.0.resize(usize::from(value) + 1, Default::default());
        }
        let group = &mut self.0[usize::from(value)][heap as usize % 2];
        *group = group.join(Group { count: 1, first: heap, last: heap });
    }

    /// The largest value.
    pub fn largest(&self) -> u16 {
        self.0.len().saturating_sub(1) as u16
    }

    /// The heaps that have `value`.
    pub fn of(&self, value: u16) -> Group {
        self.0.get(usize::from(value)).map_or_else(Group::default, |[even, odd]| even.join(*odd))
    }

    /// The split with the fewest rare heaps, and those. Only with a `game` can parity count.
    pub fn split(&self, game: Option<Octal>) -> (Split, Group) {
        let ways = [None].into_iter().chain(game.and_then(Octal::swappable).map(Some));
        let best = ways.map(|swapped| self.best_mask(swapped)).min_by_key(|best| best.0);
        let split = best.map(|best| best.1).unwrap_or_default();
        (split, self.rare(split))
    }

    /// Whether so many heaps of `game` are rare that the next ones take long.
    pub fn is_slow(&self, game: Octal) -> bool {
        self.split(Some(game)).1.count * game.splits().len() as u64 > MANY_CUTS
    }

    /// The heaps that are rare under `split`.
    pub fn rare(&self, split: Split) -> Group {
        let groups = (0..=u16::MAX).zip(&self.0).flat_map(|(value, groups)| {
            (0..2).filter(move |&parity| split.is_rare(parity, value)).map(|parity| groups[parity])
        });
        groups.fold(Group::default(), Group::join)
    }

    /// Entry m of the Walsh–Hadamard transform is rare minus common under the mask m.
    fn best_mask(&self, swapped: Option<usize>) -> (i64, Split) {
        let sign = |parity| if swapped == Some(parity) { -1 } else { 1 };
        let net =
            |[even, odd]: &[Group; 2]| sign(0) * even.count as i64 + sign(1) * odd.count as i64;
        let mut excess: Vec<i64> = self.0.iter().map(net).collect();
        excess.resize(excess.len().next_power_of_two(), 0);
        for half in (0..excess.len().ilog2()).map(|bit| 1 << bit) {
            for block in excess.chunks_exact_mut(2 * half) {
                let (low, high) = block.split_at_mut(half);
                for (a, b) in low.iter_mut().zip(high) {
                    (*a, *b) = (*a + *b, *a - *b);
                }
            }
        }
        let mask = (0..excess.len()).min_by_key(|&mask| excess[mask]).unwrap_or(0);
        (excess[mask], Split { mask: mask as u16, swapped })
    }
}
