//! How the runs' values add up, in binary.

use leptos::prelude::*;

use super::live::live;
use super::text::common::{BINARY, NIM_SUM, RUN, SUM_TABLE, VALUE};
use super::widgets::figures;
use crate::game::{Analysis, Run};
use crate::nim::Nimber;

#[component]
pub fn NimSum(analysis: Memo<Analysis>) -> AnyView {
    let rows = move || {
        let analysis = analysis.read();
        let bits = width(&analysis);
        let cells = |name: &str, value| {
            format!("<th scope=row>{name}<td>{value}<td>{}", binary(value, bits))
        };
        let run = |run: &Run| {
            let (len, value, (first, last)) = (run.len, run.value(), run.squares().into_inner());
            let name = if len == 1 { first.to_string() } else { format!("{first}–{last}") };
            format!(
                "<tr data-testid=nim-run data-length={len} data-value={value}>{}",
                cells(&name, value)
            )
        };
        let runs: String = analysis.runs.iter().map(run).collect();
        let total = analysis.runs.iter().map(|run| run.value()).sum();
        format!("{runs}<tfoot><tr>{}", cells(&format!("⊕ {}", NIM_SUM.get()), total))
    };
    figures("nim-sum", SUM_TABLE, &[RUN, VALUE, BINARY], live(rows))
}

/// The bits of the largest value among the runs, and at least three.
fn width(analysis: &Analysis) -> u32 {
    analysis.runs.iter().fold(0b100, |all, run| all | run.value().0).ilog2() + 1
}

fn binary(value: Nimber, bits: u32) -> String {
    (0..bits).rev().map(|bit| if value.0 >> bit & 1 == 1 { '1' } else { '0' }).collect()
}
