//! Any octal game: its code, its plain recurrence, and the proof of its period.

mod code;
mod proof;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use code::{BadCode, NAMES};
pub use proof::{Cycle, Proof};

/// The most digits that a code has after its point.
pub const MAX_DIGITS: usize = 30;

const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE_HEAP: u8 = 2;
const LEAVES_TWO_HEAPS: u8 = 4;

/// An octal game. Digit k of its code says what may be left of a heap that k counters are taken
/// from: 1 for nothing, plus 2 for one heap, plus 4 for two heaps.
///
/// ```
/// use treblecross_engine::nim::octal::Octal;
/// let kayles: Octal = "0.77".parse()?;
/// let mut heaps = Vec::new();
/// kayles.extend(&mut heaps, 6)?;
/// assert_eq!(heaps, [0, 1, 2, 3, 1, 4, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Octal {
    digits: [u8; MAX_DIGITS + 1],
}

impl Octal {
    /// 0.007: Treblecross, where a board of n squares is heap n + 2.
    pub const TREBLECROSS: Self = Self::of_digits([0, 0, 7]);
    /// 0.77: knock down one pin, or two that stand side by side.
    pub const KAYLES: Self = Self::of_digits([7, 7, 0]);
    /// 0.07: knock down two pins that stand side by side.
    pub const DAWSONS_KAYLES: Self = Self::of_digits([0, 7, 0]);
    /// 0.137: take a counter and its neighbours.
    pub const DAWSONS_CHESS: Self = Self::of_digits([1, 3, 7]);
    /// 0.6: take one counter, but not a heap's last.
    pub const OFFICERS: Self = Self::of_digits([6, 0, 0]);
    /// 0.15: take a heap of one or two, or two counters from inside a heap.
    pub const GUILES: Self = Self::of_digits([1, 5, 0]);

    /// The game with these three digits after the point.
    pub const fn of_digits([first, second, third]: [u8; 3]) -> Self {
        let mut digits = [0; _];
        (digits[1], digits[2], digits[3]) = (first, second, third);
        Self { digits }
    }

    /// Each number of counters that a move may take, and its digit.
    pub fn moves(self) -> impl Iterator<Item = (usize, u8)> {
        self.digits.into_iter().enumerate().filter(|&(_, digit)| digit != 0)
    }

    /// The numbers of counters that a move may take to leave two heaps.
    pub(super) fn splits(self) -> Vec<usize> {
        self.takes(LEAVES_TWO_HEAPS)
    }

    /// Those that it may take to leave one.
    pub(super) fn shortenings(self) -> Vec<usize> {
        self.takes(LEAVES_ONE_HEAP)
    }

    fn takes(self, leaves: u8) -> Vec<usize> {
        self.moves().filter(|(_, digit)| digit & leaves != 0).map(|(taken, _)| taken).collect()
    }

    /// The heaps, even (0) or odd (1), in which a [split](super::Split) may swap its sides.
    ///
    /// If every k that leaves two heaps has one parity, then the parity of heap + k adds under XOR
    /// just as the value's bits do.
    pub(super) fn swappable(self) -> Option<usize> {
        let splits = self.splits();
        let parity = splits.first()? % 2;
        splits.iter().all(|taken| taken % 2 == parity).then_some(1 - parity)
    }

    /// The most counters that one move removes.
    pub fn most_removed(self) -> usize {
        self.digits.iter().rposition(|&digit| digit != 0).unwrap_or(0)
    }

    /// Continues `heaps`, the values from heap 0, up to and including the heap `last`. This is the
    /// plain recurrence, whose time grows with the square of that.
    pub fn extend(self, heaps: &mut Vec<u16>, last: usize) -> Result<(), TooLarge> {
        let digits = &self.digits[..=self.most_removed()];
        let splits = digits.iter().any(|digit| digit & LEAVES_TWO_HEAPS != 0);
        let pairs_of = |heaps: &[u16], rest| if splits { pairs(heaps, rest) } else { Vec::new() };
        // Entry k is for what remains after taking k. So each set serves every digit in turn.
        let mut recent: VecDeque<_> =
            (0..heaps.len()).rev().take(digits.len()).map(|rest| pairs_of(heaps, rest)).collect();
        for heap in heaps.len()..=last {
            recent.push_front(pairs_of(heaps, heap));
            recent.truncate(digits.len());
            let is_option = |value: u16| {
                digits.iter().zip(&recent).enumerate().any(|(taken, (digit, pairs))| {
                    let rest = heap - taken;
                    (digit & LEAVES_NOTHING != 0 && rest == 0 && value == 0)
                        || (digit & LEAVES_ONE_HEAP != 0 && rest > 0 && heaps[rest] == value)
                        || (digit & LEAVES_TWO_HEAPS != 0
                            && pairs.get(usize::from(value)) == Some(&true))
                })
            };
            let mex = (0..=u16::MAX).find(|&value| !is_option(value));
            heaps.push(mex.ok_or(TooLarge { heap })?);
        }
        Ok(())
    }
}

/// For each value, whether two heaps that add up to `rest`, neither of them empty, have it.
fn pairs(heaps: &[u16], rest: usize) -> Vec<bool> {
    let parts = heaps.get(1..rest).unwrap_or_default();
    let all_bits = parts.iter().fold(0, |bits, value| bits | value);
    let mut occurs = vec![false; usize::from(all_bits) + 1];
    for (a, b) in parts[..rest / 2].iter().zip(parts.iter().rev()) {
        occurs[usize::from(a ^ b)] = true;
    }
    occurs
}

/// A nim value that does not fit in 16 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the nim value of heap {heap} does not fit in 16 bits")]
pub struct TooLarge {
    /// The heap that has it.
    pub heap: usize,
}
