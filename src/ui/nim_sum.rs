//! How the runs' values add up, in binary.

use std::cell::RefCell;

use leptos::prelude::*;
use web_sys::Element;

use super::live::{effect, live};
use super::text::common::{BINARY, NIM_SUM, RUN, SUM_TABLE, VALUE};
use crate::game::{Analysis, Run};
use crate::nim::Nimber;

#[component]
pub fn NimSum(analysis: Memo<Analysis>) -> AnyView {
    let (node, shown) = (NodeRef::<leptos::html::Div>::new(), RefCell::new(Vec::new()));
    effect(move || {
        let (analysis, Some(node)) = (analysis.read(), node.get()) else { return };
        let bits = width(&analysis);
        let rows: Vec<_> = analysis.runs.iter().map(|&run| (run, bits)).collect();
        splice(&node, &shown.replace(rows.clone()), &rows);
    });
    let total = move || analysis.read().runs.iter().map(|run| run.value()).sum::<Nimber>();
    let headings = || {
        [RUN, VALUE, BINARY]
            .map(|name| format!("<span role=columnheader>{}</span>", name.get()))
            .concat()
    };
    view! {
        <div class="nim-sum" role="table" aria-label=SUM_TABLE.live()>
            <div role="row" inner_html=live(headings)></div>
            <div node_ref=node role="rowgroup" tabindex="0"></div>
            <div role="row">
                <span role="rowheader">{live(|| format!("⊕ {} ", NIM_SUM.get()))}</span>
                <span role="cell">{live(move || format!("{} ", total()))}</span>
                <span role="cell">{live(move || binary(total(), width(&analysis.read())))}</span>
            </div>
        </div>
    }
    .into_any()
}

/// A move changes one run of perhaps hundreds, and only that one's row is replaced.
fn splice(runs: &Element, old: &[(Run, u32)], new: &[(Run, u32)]) {
    let first = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[first..], &new[first..]);
    let kept = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let row_at = |i: usize| runs.query_selector(&format!(":scope > :nth-child({})", i + 1)).ok()?;
    for _ in kept..old.len() {
        row_at(first).iter().for_each(Element::remove);
    }
    let html: String = new[..new.len() - kept].iter().map(|&(run, bits)| row(run, bits)).collect();
    _ = match row_at(first) {
        Some(next) => next.insert_adjacent_html("beforebegin", &html),
        None => runs.insert_adjacent_html("beforeend", &html),
    };
}

fn row(run: Run, bits: u32) -> String {
    let (len, value, (first, last)) = (run.len, run.value(), run.squares().into_inner());
    let name = if len == 1 { first.to_string() } else { format!("{first}–{last}") };
    format!(
        "<div role=row data-testid=nim-run data-length={len} data-value={value}><span role=rowheader>{name} </span><span role=cell>{value} </span><span role=cell>{}</span></div>",
        binary(value, bits)
    )
}

/// The bits of the largest value among the runs, and at least three.
fn width(analysis: &Analysis) -> u32 {
    analysis.runs.iter().fold(0b100, |all, run| all | run.value().0).ilog2() + 1
}

fn binary(value: Nimber, bits: u32) -> String {
    (0..bits).rev().map(|bit| if value.0 >> bit & 1 == 1 { '1' } else { '0' }).collect()
}
