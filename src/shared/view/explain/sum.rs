//! The runs' values added up in binary columns, each run a row that can be opened.

use std::iter::successors;

use engine::game::Run;
use engine::nim::Nimber;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

use super::Mex;
use super::term::{TermRow, binary, name};
use super::text::*;
use crate::platform::focus;
use crate::shared::model::explain::Sum;
use crate::shared::model::picture::Pointed;
use crate::shared::text::common::{BINARY, NIM_SUM, RUN, RUNS_SCROLL, SUM_TABLE, VALUE};
use crate::shared::view::Pointing;
use crate::text::numbers::html;

/// With more runs than this the list scrolls, and says so.
const MOST_IN_SIGHT: usize = 12;

#[component]
pub fn NimSum(
    #[prop(into)] runs: Signal<Vec<Run>>,
    #[prop(optional)] pointing: Pointing,
    /// Whether it may give a move away: it points out the winning runs, and a run opens its mex.
    #[prop(optional, into)]
    explains: Signal<bool>,
    /// The `data-testid` of each run.
    #[prop(default = "nim-run")]
    hook: &'static str,
) -> impl IntoView {
    let sum = Memo::new(move |_| Sum::of(&runs.read(), explains.get()));
    let scrolls = move || sum.read().terms.len() > MOST_IN_SIGHT;
    let lit = Memo::new(move |_| match pointing.at()? {
        Pointed::Run(run) => Some(run),
        Pointed::Square(square) => {
            runs.get().into_iter().find(|run| run.squares().contains(&square))
        }
    });
    // Each click counts anew. What has closed, as a run does when it is played in, stays closed.
    let chosen = RwSignal::new(None::<(u32, Run)>);
    let standing = Memo::new(move |before: Option<&(u32, Option<Run>)>| {
        let Some((click, run)) = chosen.get() else { return (0, None) };
        let is_there = explains.get() && runs.read().contains(&run);
        (click, Some(run).filter(|_| is_there && before != Some(&(click, None))))
    });
    let opened = Memo::new(move |_| standing.get().1);
    let run_at = move |event: &Event| {
        let row = event_target::<Element>(event).closest("[role=row]").ok()??;
        let earlier = successors(row.previous_element_sibling(), Element::previous_element_sibling);
        sum.read().terms.get(earlier.count()).map(|term| term.run)
    };
    let point = move |event: &Event| pointing.point(run_at(event).map(Pointed::Run));
    let open =
        move |event: &Event| chosen.set(run_at(event).map(|run| (standing.get().0 + 1, run)));
    let key = move |event: KeyboardEvent| {
        let here = event_target::<Element>(&event);
        let next = match event.key().as_str() {
            "ArrowUp" => here.previous_element_sibling(),
            "ArrowDown" => here.next_element_sibling(),
            "Enter" | " " => {
                open(&event);
                None
            }
            _ => return,
        };
        event.prevent_default();
        if let Some(next) = next {
            _ = next.unchecked_into::<HtmlElement>().focus();
        }
    };
    let rows = move || sum.read().terms.iter().map(|term| term.run).collect::<Vec<_>>();
    // A long list is one stop for the Tab key.
    let only_stop = Memo::new(move |_| scrolls().then(|| sum.read().terms[0].run));
    let bits = Memo::new(move |_| sum.read().bits);
    let columns = move || {
        let is_odd = |bit: usize| move || sum.read().total.0 >> bit & 1 == 1;
        let column = |bit: usize| view! { <i class:odd=is_odd(bit)>{1u16 << bit}</i> };
        (0..bits.get()).rev().map(column).collect_view()
    };
    let words = Memo::new(move |_| reading(&sum.read(), explains.get()));
    let list = NodeRef::<Div>::new();
    let close = move |()| {
        let row = list.get().and_then(|list| list.query_selector("[aria-current]").ok()?);
        if let Some(row) = row {
            focus::focus(row.unchecked_ref());
        }
        chosen.set(None);
    };
    let label = move || match explains.get() {
        true => format!("{}. {}", SUM_TABLE.get(), ENTER_OPENS.get()),
        false => SUM_TABLE.get(),
    };
    view! {
        <div class="sum-figure">
            <div class="nim-sum" class:opens=explains role="table" aria-label=label style:--bits=move || bits.get().to_string()>
                <div role="row">
                    <span role="columnheader">{RUN}</span>
                    <span role="columnheader">{LENGTH}</span>
                    <span role="columnheader">{VALUE}</span>
                    <span role="columnheader" translate="no"><span class="unseen">{BINARY}</span> {columns}</span>
                </div>
                <div
                    node_ref=list
                    role="rowgroup"
                    class:scroller=scrolls
                    translate="no"
                    on:click=move |event| open(&event)
                    on:keydown=key
                    on:focusin=move |event| point(&event)
                    on:focusout=move |_| pointing.point(None)
                    on:pointerover=move |event| point(&event)
                    on:pointerleave=move |_| pointing.point(None)
                >
                    <For each=rows key=|run| *run let:run>
                        <TermRow run sum bits hook lit opened is_tab_stop=move || only_stop.get().is_none_or(|first| first == run) />
                    </For>
                </div>
                <div role="row">
                    <span role="rowheader" aria-colspan="2">"⊕ " {NIM_SUM}</span>
                    <span role="cell" translate="no"><b class="sum-value">{move || sum.read().total.0}</b></span>
                    <span role="cell" translate="no">{move || sum.with(|sum| binary(sum.total, sum.bits))}</span>
                </div>
            </div>
            <p class="note" inner_html=move || html(&words.read())></p>
            {move || opened.get().map(|run| view! { <Mex run pointing on_close=Callback::new(close) /> })}
        </div>
    }
}

/// How to read the columns, and what to do about them.
fn reading(sum: &Sum, explains: bool) -> String {
    let sentences = [
        (sum.terms.len() > MOST_IN_SIGHT).then(|| RUNS_SCROLL.with([&sum.terms.len()]) + "."),
        sum.terms.iter().any(|term| term.cancels).then(|| PAIRS_CANCEL.get()),
        Some(if sum.total == Nimber::ZERO { COLUMNS_EVEN.get() } else { COLUMNS_ODD.get() }),
        sum.plan().map(|(run, target)| PLAN.with([&name(run), &run.value(), &target])),
        explains.then(|| OPEN_A_RUN.get()),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
