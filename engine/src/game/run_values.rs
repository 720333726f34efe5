//! The nim value of a run of each length, worked out as far as anyone has asked.

use std::sync::OnceLock;

use super::MOST_JUDGED;
use crate::nim::{Nimber, mex, plain};

/// The table grows by this many lengths at a time, which takes about a frame at most.
const STEP: usize = 256;

/// Table k has the lengths below (k + 1) × [`STEP`].
static TABLES: [OnceLock<Vec<Nimber>>; MOST_JUDGED / STEP + 1] = [const { OnceLock::new() }; _];

/// The value of a run of each length, up to `longest` at least.
pub(super) fn run_values(longest: usize) -> &'static [Nimber] {
    TABLES[longest / STEP].get_or_init(|| {
        let mut g = longest.checked_sub(STEP).map_or_else(Vec::new, |less| run_values(less).into());
        for len in g.len()..g.len() + STEP {
            let options = (1..=len.div_ceil(2)).map(|k| plain::remains(len, k));
            g.push(mex(options.map(|(left, right)| g[left] + g[right])));
        }
        g
    })
}

/// Grows the table by one step if it lacks a length up to `longest`, and says whether it did.
pub(super) fn grow_towards(longest: usize) -> bool {
    let missing = TABLES[..=longest / STEP].iter().position(|table| table.get().is_none());
    missing.map(|k| run_values(k * STEP)).is_some()
}
