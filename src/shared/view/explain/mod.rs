//! The nim values explaining themselves: a square's in a line, the sum in columns, a run's by its mex.

mod mex;
mod readout;
mod sum;
mod term;
mod text;

pub use mex::Mex;
pub use readout::Readout;
pub use sum::NimSum;
pub use text::SHOW_MOVES;

use engine::nim::Nimber;
use leptos::prelude::*;

/// `1 ⊕ 2 = `, each value in the box that a run's value has everywhere.
fn addends(values: &[Nimber]) -> impl IntoView + use<> {
    let addend = |(i, value): (usize, &Nimber)| {
        let sign = if i + 1 == values.len() { " = " } else { " ⊕ " };
        view! { <b class="run-value">{value.0}</b> {sign} }
    };
    values.iter().enumerate().map(addend).collect::<Vec<_>>()
}
