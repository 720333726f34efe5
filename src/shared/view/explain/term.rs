//! One run's row in the sum. It lasts as long as its run, and a move rewrites only what it changes.

use engine::game::Run;
use engine::nim::Nimber;
use leptos::prelude::*;

use super::text::{CANCELS, WINS_AT};
use crate::shared::model::explain::Sum;
use crate::text::InWords;

#[component]
pub fn TermRow(
    run: Run,
    sum: Memo<Sum>,
    bits: Memo<usize>,
    hook: &'static str,
    #[prop(into)] is_tab_stop: Signal<bool>,
    lit: Memo<Option<Run>>,
    opened: Memo<Option<Run>>,
) -> impl IntoView {
    let term = Memo::new(move |_| sum.read().terms.iter().copied().find(|term| term.run == run));
    let cancels = Memo::new(move |_| term.get().is_some_and(|term| term.cancels));
    let target = move || term.get()?.target;
    view! {
        <div
            role="row"
            class:cancels=cancels
            class:lit=move || lit.get() == Some(run)
            aria-current=move || (opened.get() == Some(run)).then_some("true")
            tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
            data-testid=hook
            data-length=run.len
            data-value=run.value().0
        >
            <span role="rowheader">{name(run)}</span>
            <span role="cell" class="length" style:--length=run.len.to_string()>{run.len}</span>
            <span role="cell">
                <b class="run-value">{run.value().0}</b>
                <span class="unseen" prop:textContent=move || remarks(cancels.get(), target().is_some())></span>
                <b class="target" prop:textContent=move || target().map(|to| to.to_string()).unwrap_or_default()></b>
            </span>
            <span role="cell">{move || binary(run.value(), bits.get())}</span>
        </div>
    }
}

/// What a screen reader hears between a run's value and its target.
fn remarks(cancels: bool, wins: bool) -> String {
    cancels.then_some(CANCELS).words() + &wins.then_some(WINS_AT).words()
}

/// Its first and last squares.
pub fn name(run: Run) -> String {
    let (first, last) = run.squares().into_inner();
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

pub fn binary(value: Nimber, bits: usize) -> String {
    format!("{:0bits$b}", value.0)
}
