//! The verdicts as a list, and as the judge prints them.

use std::sync::Arc;

use engine::game::Position;
use engine::game::judge::Line;
use leptos::html::Div;
use leptos::prelude::*;

use super::desk::{DeskState, Memory};
use super::scale::Scaled;
use super::text::*;
use super::text_box::can_copy;
use crate::platform::{download, events};
use crate::shared::model::judging::Report;
use crate::shared::text::common::{COPY, NEXT, OPEN_ON_BOARD, PREVIOUS};
use crate::shared::view::{Button, Card, CopyButton, Only, Scroller};
use crate::text::{InWords, grouped};

/// A box that is scrolled as the person left it, when they come back to it.
fn keeping_its_place(state: DeskState, top: fn(&mut Memory) -> &mut i32) -> NodeRef<Div> {
    let node = NodeRef::<Div>::new();
    Effect::new(move || {
        let Some(element) = node.get() else { return };
        element.set_scroll_top(*top(&mut state.memory.write_value()));
        // A click can leave the page before the event of the last scroll, and never get this far.
        for event in ["scroll", "pointerdown"] {
            let scrolled = element.clone();
            events::listen(&element, event, move || {
                *top(&mut state.memory.write_value()) = scrolled.scroll_top();
            });
        }
    });
    node
}

#[component]
pub fn Output(state: DeskState, report: Arc<Report>) -> impl IntoView {
    let (shown, start, rest) = report.shown();
    let (cases, start, rest) = (report.cases(), start.to_owned(), rest.to_owned());
    let (copied, name) = (report.clone(), format!("{}.out", report.format.key()));
    let text = Signal::derive(move || copied.output.clone());
    view! {
        <Card title=OUTPUT class="output">
            <Scroller label=OUTPUT node_ref=keeping_its_place(state, |memory| &mut memory.output_top)>
                // All of it is there for programs to read, but only its start is laid out.
                <pre data-testid="batch-output" translate="no">
                    <span prop:textContent=start></span>
                    <span hidden prop:textContent=rest></span>
                </pre>
            </Scroller>
            <p class="note" hidden=shown == cases>
                {move || OUTPUT_CUT.with([&grouped(&shown), &grouped(&cases)])}
            </p>
            <div class="row">
                <Only when=move || can_copy(shown < cases)>
                    <CopyButton label=COPY hook="copy-output" text />
                </Only>
                <Button label=DOWNLOAD hook="download-output" on_click=move || _ = download::save(&name, &report.output) />
            </div>
        </Card>
    }
}

/// An input can hold half a million cases, so the list goes by pages.
#[component]
pub fn Verdicts(
    state: DeskState,
    report: Arc<Report>,
    on_open: Callback<Position>,
    /// Whether they are numbered by case, and not by line.
    #[prop(optional)]
    by_case: bool,
) -> impl IntoView {
    let (cases, paged) = (report.cases(), report.clone());
    let list = keeping_its_place(state, |memory| &mut memory.verdicts_top);
    let has_pages = report.page(0).end < cases;
    let page = Memo::new(move |_| paged.page(state.desk.read().page));
    let turn = move |by: isize| {
        state.desk.update(|desk| desk.page = desk.page.saturating_add_signed(by));
        if let Some(list) = list.get() {
            list.set_scroll_top(0);
        }
    };
    let item = move |index| view! { <Verdict case=report.case(index) number=by_case.then_some(index + 1) on_open /> };
    let showing = move || {
        let page = page.get();
        SHOWING.with([&grouped(&(page.start + 1)), &grouped(&page.end), &grouped(&cases)])
    };
    view! {
        <Card title=VERDICTS class="verdicts">
            <Scroller label=VERDICTS node_ref=list>
                <ul class="lines" data-testid="verdicts">
                    {move || page.get().map(&item).collect_view()}
                </ul>
            </Scroller>
            <div class="row" hidden=!has_pages>
                <Button label=PREVIOUS hook="verdicts-previous" disabled=move || page.read().start == 0 on_click=move || turn(-1) />
                <Button label=NEXT hook="verdicts-next" disabled=move || page.read().end == cases on_click=move || turn(1) />
                <span class="note">{showing}</span>
            </div>
        </Card>
    }
}

#[component]
fn Verdict(case: Line, number: Option<usize>, on_open: Callback<Position>) -> impl IntoView {
    let verdict = case.verdict();
    let (line, position) = (case.number, case.position.ok());
    let winning = verdict.as_ref().map(|analysis| analysis.winning.clone()).unwrap_or_default();
    let class = match &verdict {
        Err(_) => "invalid",
        Ok(_) if winning.is_empty() => "loses",
        Ok(_) => "wins",
    };
    let title = move || number.map_or_else(|| LINE.with([&line]), |number| CASE.with([&number]));
    let picture = position.map(|position| {
        let size = position.size();
        view! {
            <div>
                <Scaled position=position.clone() winning />
                <span class="note">{move || SIZE.with([&grouped(&size)])}</span>
                <OpenButton position hook="verdict-open" on_open />
            </div>
        }
    });
    view! {
        <li class=class>
            <p><b>{title}</b> " " {move || verdict.words()}</p>
            {picture}
        </li>
    }
}

/// Opens `position`, unless it is too long to play.
#[component]
pub fn OpenButton(
    position: Position,
    hook: &'static str,
    on_open: Callback<Position>,
) -> impl IntoView {
    position.fits_the_board().then(|| {
        view! { <Button label=OPEN_ON_BOARD hook class="link" on_click=move || on_open.run(position.clone()) /> }
    })
}
