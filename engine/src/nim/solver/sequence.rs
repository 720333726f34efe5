//! The heaps that are settled, and the cuts of the next one that no survey reaches.

use super::cuts::REACH;
use super::history::History;
use super::{Overflow, Stop};
use crate::nim::{HEAP_OF_BOARD_0, Split, VALUE_LIMIT};

/// The settled values, and the split that divides them.
#[derive(Clone, Debug)]
pub struct Sequence {
    pub history: History,
    /// How many heaps are kept at each end, once there are more than both hold.
    pub window: usize,
    /// How many heaps have each value. It chooses the split.
    pub histogram: Vec<u64>,
    pub split: Split,
    /// The number of heaps at which the split is worth choosing again.
    stale_at: usize,
    /// The rare heaps from [`REACH`] up to `listed`, where that is a place in what is kept.
    outliers: Vec<usize>,
    listed: usize,
}

impl Sequence {
    /// Knows the heaps up to that of board 0.
    pub fn new(window: usize) -> Self {
        let history = History { kept: vec![0; HEAP_OF_BOARD_0 + 1], forgotten: 0 };
        let mut histogram = vec![0; VALUE_LIMIT];
        histogram[0] = history.len() as u64;
        Self::resume(history, window, histogram, Split::default())
    }

    /// Goes on from `history`, whose forgotten heaps are all common under `split`.
    pub fn resume(history: History, window: usize, histogram: Vec<u64>, split: Split) -> Self {
        let outliers = Vec::new();
        Self { history, window, histogram, split, stale_at: 0, outliers, listed: REACH }
    }

    pub fn last_board(&self) -> usize {
        self.history.len() - 1 - HEAP_OF_BOARD_0
    }

    #[inline]
    pub fn push(&mut self, value: u16) -> Result<(), Overflow> {
        let board = self.last_board() + 1;
        *self.histogram.get_mut(usize::from(value)).ok_or(Overflow { board })? += 1;
        self.history.kept.push(value);
        Ok(())
    }

    /// Chooses the split again if it is time. The forgotten heaps tie it down for good.
    pub fn review_split(&mut self) {
        let known = self.history.len();
        if known < self.stale_at || self.history.forgotten > 0 {
            return;
        }
        let largest = self.histogram.iter().rposition(|&count| count > 0).unwrap_or(0);
        let bound = (largest + 1).next_power_of_two();
        // With the unused bits in the mask, the first value to use one is common, and so cheap.
        let mask = Split::best(&self.histogram[..bound]).mask | (VALUE_LIMIT - bound) as u16;
        if mask != self.split.mask {
            (self.split, self.outliers, self.listed) = (Split { mask }, Vec::new(), REACH);
        }
        self.stale_at = known + known / 6;
    }

    /// Brings the list of the rare heaps that are out of reach up to the next heap's last part.
    #[inline]
    pub fn list_outliers(&mut self) {
        let kept = &self.history.kept;
        while self.listed + 3 <= kept.len() {
            if self.split.is_rare(kept[self.listed]) {
                self.outliers.push(self.listed);
            }
            self.listed += 1;
        }
    }

    /// Lets go of the heaps between the two windows. A rare one would be needed for ever.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn forget(&mut self) -> Result<(), Stop> {
        // The partner of the window's last heap is three further back.
        let end = self.history.kept.len().saturating_sub(self.window + 3);
        if end > self.window {
            self.list_outliers();
            if self.history.kept[self.window..].iter().any(|&value| self.split.is_rare(value)) {
                return Err(self.unsettled());
            }
            self.history.kept.drain(self.window..end);
            self.history.forgotten += end - self.window;
            self.listed = self.history.kept.len();
        }
        Ok(())
    }

    /// Whether the next heap has the common `value` by a rare part that is out of reach.
    #[inline]
    pub fn has_outlying_option(&self, value: u16) -> bool {
        let history = &self.history;
        self.outliers.iter().any(|&heap| history.kept[heap] ^ history.partner(heap) == value)
    }

    /// Whether the next heap has `value` by two parts that are both out of reach.
    pub fn has_distant_option(&self, value: u16) -> Result<bool, Stop> {
        let is_whole = self.history.forgotten == 0;
        let end = if is_whole { self.history.len() / 2 } else { self.window };
        let found = REACH < end && self.history.has_option(REACH..end, value);
        if found || is_whole { Ok(found) } else { Err(self.unsettled()) }
    }

    fn unsettled(&self) -> Stop {
        Stop::Unsettled { board: self.last_board() + 1 }
    }
}
