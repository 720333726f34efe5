//! How the runs' values add up, in binary.

use leptos::prelude::*;

use super::live::{dynamic, live};
use super::text::common::{BINARY, NIM_SUM, RUN, SUM_TABLE, VALUE};
use super::widgets::Scroller;
use crate::game::{Analysis, Run, Value};
use crate::nim::Nimber;

#[component]
pub fn NimSum(analysis: Memo<Analysis>) -> AnyView {
    // Hundreds of rows can change with a move, and as one string they cost the least.
    let rows = move || {
        let analysis = analysis.read();
        let bits = width(&analysis);
        let row = |run: &Run| {
            let last = run.first + run.len - 1;
            let squares =
                if run.len == 1 { last.to_string() } else { format!("{}–{last}", run.first) };
            format!(
                "<tr><th scope=row>{squares}<td>{}<td>{}",
                run.value(),
                binary(run.value(), bits)
            )
        };
        analysis.runs.iter().map(row).collect()
    };
    let total = move || match analysis.read().value {
        Value::Nim(total) => view! {
            <td>{total.to_string()}</td>
            <td>{binary(total, width(&analysis.read()))}</td>
        }
        .into_any(),
        _ => ().into_any(),
    };
    view! {
        <Scroller label=SUM_TABLE class="nim-sum">
            <table>
                <thead>
                    <tr>{[RUN, VALUE, BINARY].map(|name| view! { <th scope="col">{name.live()}</th> }).into_iter().collect_view()}</tr>
                </thead>
                <tbody inner_html=live(rows)></tbody>
                <tfoot>
                    <tr><th scope="row">"⊕ " {NIM_SUM.live()}</th> {dynamic(total)}</tr>
                </tfoot>
            </table>
        </Scroller>
    }
    .into_any()
}

/// The bits of the largest value among the runs, and at least three.
fn width(analysis: &Analysis) -> u32 {
    analysis.runs.iter().fold(0b100, |all, run| all | run.value().0).ilog2() + 1
}

fn binary(value: Nimber, bits: u32) -> String {
    (0..bits).rev().map(|bit| if value.0 >> bit & 1 == 1 { '1' } else { '0' }).collect()
}
