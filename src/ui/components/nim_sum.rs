//! How the runs' values add up, in binary.

use leptos::prelude::*;

use super::Show;
use crate::game::Run;
use crate::nim::Nimber;
use crate::ui::text::common::{BINARY, NIM_SUM, RUN, RUNS_SCROLL, SUM_TABLE, VALUE};

/// With more runs than this the list scrolls, and says so.
const MOST_IN_SIGHT: usize = 12;

#[component]
pub fn NimSum(#[prop(into)] runs: Signal<Vec<Run>>) -> impl IntoView {
    let total = Memo::new(move |_| runs.read().iter().map(|run| run.value()).sum::<Nimber>());
    // The bits of the largest value, and at least three.
    let bits = Memo::new(move |_| {
        runs.read().iter().fold(0b100, |all, run| all | run.value().0).ilog2() as usize + 1
    });
    let binary = move |value: Nimber| format!("{:01$b}", value.0, bits.get());
    let scrolls = move || runs.read().len() > MOST_IN_SIGHT;
    let row = move |run: Run| {
        let (first, last) = run.squares().into_inner();
        let name = if first == last { first.to_string() } else { format!("{first}–{last}") };
        view! {
            <div role="row" data-testid="nim-run" data-length=run.len data-value=run.value().0>
                <span role="rowheader">{name}</span>
                <span role="cell">{run.value().0}</span>
                <span role="cell">{move || binary(run.value())}</span>
            </div>
        }
    };
    view! {
        <div class="nim-sum" role="table" aria-label=SUM_TABLE>
            <div role="row">
                <span role="columnheader">{RUN}</span>
                <span role="columnheader">{VALUE}</span>
                <span role="columnheader">{BINARY}</span>
            </div>
            <div role="rowgroup" class:scroller=scrolls tabindex=move || scrolls().then_some("0")>
                <For each=move || runs.get() key=|run| *run children=row />
            </div>
            <div role="row">
                <span role="rowheader">"⊕ " {NIM_SUM}</span>
                <span role="cell">{move || total.get().0}</span>
                <span role="cell">{move || binary(total.get())}</span>
            </div>
        </div>
        <Show when=scrolls>
            <p class="note">{move || RUNS_SCROLL.with([&runs.read().len()])}</p>
        </Show>
    }
}
