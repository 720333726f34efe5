//! The solver on several cores, and in a window.

mod codes;
mod octal;
mod team;
mod windowed;
mod workers;

use std::num::NonZeroUsize;
use std::sync::LazyLock;

use treblecross_engine::nim::plain;

/// G(0), G(1), … by the plain recurrence, past several changes of the split.
static PLAIN: LazyLock<Vec<u16>> =
    LazyLock::new(|| plain::values(24_000).iter().map(|value| value.0).collect());

fn count(count: usize) -> NonZeroUsize {
    NonZeroUsize::new(count).unwrap()
}

/// The least value that the board after the last of `g` has no option for.
fn next_value(g: &[u16]) -> u16 {
    let (n, mut met) = (g.len(), vec![false; 1 << 16]);
    for k in 1..=n.div_ceil(2) {
        met[usize::from(g[k.saturating_sub(3)] ^ g[(n - k).saturating_sub(2)])] = true;
    }
    met.iter().position(|met| !met).unwrap() as u16
}
