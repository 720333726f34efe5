//! The position field of the Play page.

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;

use super::desk::{DeskState, FileButton, InputBox, Messages};
use super::results::{Output, Verdicts, report_key};
use crate::game::Position;
use crate::model::address::{Address, Page};
use crate::model::judge::{Input, Report};
use crate::ui::components::judging::text::{LOAD, POSITION, TO_THE_JUDGE};
use crate::ui::components::{Button, Field, Link};

thread_local! {
    static HANDED_OVER: Cell<Option<Input>> = const { Cell::new(None) };
}

/// What the field held when its link to the judge was followed, once.
pub fn take_handed_over() -> Option<Input> {
    HANDED_OVER.take().filter(|input| !input.text().is_empty())
}

/// One quiet line. A position goes to `on_position`, and several get their verdicts here.
#[component]
pub fn PositionField(
    state: DeskState,
    #[prop(into)] on_position: Callback<Position>,
) -> impl IntoView {
    let state = DeskState { board: Some(on_position), ..state };
    let area = NodeRef::new();
    let take_along = move |_| HANDED_OVER.set(Some(state.input.get()));
    let results = move |report: Arc<Report>| {
        view! {
            <Verdicts state report=report.clone() on_open=on_position />
            <Output state report />
        }
    };
    view! {
        <div class="position-field" class:attached=move || state.input.read().is_attached()>
            <div class="row">
                <Field label=POSITION>
                    <InputBox state area rows=1 example=Signal::stored("..X....X") />
                </Field>
                <Button label=LOAD hook="position-load" on_click=move || state.hand_in(area) />
                <FileButton state />
            </div>
            <Messages state area />
            <Link to=Address::from(Page::Judge) hook="to-judge" class="note" on:click=take_along>
                {TO_THE_JUDGE}
            </Link>
            <For each=move || state.report.get() key=report_key children=results />
        </div>
    }
}
