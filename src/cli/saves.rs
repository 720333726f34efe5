//! When a long run saves how far it has come.

use std::time::{Duration, Instant};

/// Saves come soon at first and then ever more seldom, so that even short runs add up.
pub struct Saves {
    last: Instant,
    gap: Duration,
    widest: Duration,
}

impl Saves {
    /// The gaps start at a sixtieth of `widest`, and double up to it.
    pub fn at_least_every(widest: Duration) -> Self {
        Self { last: Instant::now(), gap: widest / 60, widest }
    }

    /// Whether to save now.
    pub fn is_due(&mut self) -> bool {
        let is_due = self.last.elapsed() >= self.gap;
        if is_due {
            (self.last, self.gap) = (Instant::now(), self.widest.min(2 * self.gap));
        }
        is_due
    }
}
