//! One run's row in the sum.

use engine::game::Run;
use engine::nim::Nimber;
use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::text::{CANCELS, WINS_AT};
use crate::shared::model::explain::Term;
use crate::shared::model::picture::Pointed;
use crate::shared::view::Pointing;

/// All that a row shows. A move leaves most rows as they are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row {
    pub term: Term,
    pub bits: usize,
    pub is_tab_stop: bool,
}

#[component]
pub fn TermRow(
    row: Row,
    hook: &'static str,
    pointing: Pointing,
    lit: Memo<Option<Run>>,
    opened: Memo<Option<Run>>,
    on_open: Callback<Run>,
) -> impl IntoView {
    let Term { run, cancels, target } = row.term;
    let point = move || pointing.point(Some(Pointed::Run(run)));
    let key = move |event: KeyboardEvent| {
        let here = event_target::<Element>(&event);
        let next = match event.key().as_str() {
            "ArrowUp" => here.previous_element_sibling(),
            "ArrowDown" => here.next_element_sibling(),
            "Enter" | " " => {
                on_open.run(run);
                None
            }
            _ => return,
        };
        event.prevent_default();
        if let Some(next) = next {
            _ = next.unchecked_into::<HtmlElement>().focus();
        }
    };
    let target = target.map(|target| {
        view! { <span class="unseen">{WINS_AT}</span> <b class="target">{target.0}</b> }
    });
    view! {
        <div
            role="row"
            class:cancels=cancels
            class:lit=move || lit.get() == Some(run)
            aria-current=move || (opened.get() == Some(run)).then_some("true")
            tabindex=if row.is_tab_stop { "0" } else { "-1" }
            data-testid=hook
            data-length=run.len
            data-value=run.value().0
            on:click=move |_| on_open.run(run)
            on:keydown=key
            on:focus=move |_| point()
            on:blur=move |_| pointing.point(None)
            on:pointerenter=move |_: PointerEvent| point()
            on:pointerleave=move |_| pointing.point(None)
        >
            <span role="rowheader">{name(run)}</span>
            <span role="cell" class="length" style:--length=run.len.to_string()>{run.len}</span>
            <span role="cell">
                <b class="run-value">{run.value().0}</b>
                {cancels.then(|| view! { <span class="unseen">{CANCELS}</span> })}
                {target}
            </span>
            <span role="cell">{binary(run.value(), row.bits)}</span>
        </div>
    }
}

/// Its first and last squares.
pub fn name(run: Run) -> String {
    let (first, last) = run.squares().into_inner();
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

pub fn binary(value: Nimber, bits: usize) -> String {
    format!("{:0bits$b}", value.0)
}
