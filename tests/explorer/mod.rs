//! The Nim page's model and mathematics, without a browser.

#[cfg(feature = "spectrum")]
mod beat;
mod octal;
mod plot;
mod records;
mod runs;
mod tab;
mod visits;

use std::sync::LazyLock;

use treblecross::nim::Solver;

/// Treblecross's values from board 0 to 2^17 and a little more.
static VALUES: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut solver = Solver::new();
    solver.solve_to(140_000).unwrap();
    solver.values().to_vec()
});
