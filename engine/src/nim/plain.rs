//! The recurrence as it is written on paper: the check on the tuned [`Solver`](super::Solver),
//! and quick enough for every board that can be played.

use super::{Nimber, mex};

/// The runs left on each side by a cross on the `k`-th square (from 1) of a run of `len`.
///
/// ```
/// assert_eq!(treblecross_engine::nim::plain::remains(14, 5), (2, 7));
/// ```
pub fn remains(len: usize, k: usize) -> (usize, usize) {
    (k.saturating_sub(3), (len - k).saturating_sub(2))
}

/// G(0), G(1), …, G(`upto`).
///
/// ```
/// use treblecross_engine::nim::{Nimber, plain};
/// assert_eq!(plain::values(6), [0, 1, 1, 1, 2, 2, 0].map(Nimber));
/// ```
pub fn values(upto: usize) -> Vec<Nimber> {
    let mut g = Vec::with_capacity(upto + 1);
    for n in 0..=upto {
        // The right half of the moves mirrors the left half.
        let options = (1..=n.div_ceil(2)).map(|k| remains(n, k));
        let value = mex(options.map(|(left, right)| g[left] + g[right]));
        g.push(value);
    }
    g
}
