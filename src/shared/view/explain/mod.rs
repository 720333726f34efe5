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

use crate::text::numbers::html;

/// `1 ⊕ 2`
fn terms(values: &[Nimber]) -> String {
    values.iter().map(Nimber::to_string).collect::<Vec<_>>().join(" ⊕ ")
}

/// `1 ⊕ 2 = 3`, as HTML.
fn addition(values: &[Nimber], sum: Nimber) -> String {
    match values {
        [] => html(&format!("[sum {sum}]")),
        _ => html(&format!("[value {}] = [sum {sum}]", terms(values))),
    }
}
