//! A move within one run, and the mex that its moves give.

use engine::game::Run;
use engine::nim::{Nimber, plain};

/// The nim value of a run of `len` squares, which may be none.
pub fn value(len: usize) -> Nimber {
    Run { first: 1, len }.value()
}

/// A cross in a run, and the lengths of the pieces on each side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// Which square of the run, from 1.
    pub place: usize,
    pub left: usize,
    pub right: usize,
}

impl Cut {
    pub fn new(len: usize, place: usize) -> Self {
        let (left, right) = plain::remains(len, place);
        Self { place, left, right }
    }

    /// The nim-sum of its pieces.
    pub fn value(self) -> Nimber {
        value(self.left) + value(self.right)
    }

    /// One cut of a run for each value that its moves leave, by rising value. Each is the most even
    /// one, so that opening piece after piece soon reaches the empty run.
    pub fn examples(len: usize) -> Vec<Self> {
        let mut by_value = Vec::new();
        for place in 1..=len.div_ceil(2) {
            let cut = Self::new(len, place);
            let index = usize::from(cut.value().0);
            by_value.resize(by_value.len().max(index + 1), None);
            by_value[index] = Some(cut);
        }
        by_value.into_iter().flatten().collect()
    }
}
