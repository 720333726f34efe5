//! The position field of the Play page. The judge behind it is loaded at its first use.

use std::cell::Cell;

use engine::game::Position;
use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::desk::{DeskState, Errand, FileButton, InputBox};
use super::messages::Messages;
use super::results::{Output, Verdicts};
use super::text::{LOAD, POSITION, TO_THE_JUDGE};
use crate::shared::browser::address;
use crate::shared::model::address::Page;
use crate::shared::model::judging::{Input, Stage};
use crate::shared::view::lazy::Lazy;
use crate::shared::view::{Button, Field};

thread_local! {
    static HANDED_OVER: Cell<Option<Input>> = const { Cell::new(None) };
}

/// What the field held when its link to the judge was followed, once.
pub fn take_handed_over() -> Option<Input> {
    HANDED_OVER.take().filter(|input| !input.text().is_empty())
}

/// One quiet line. A position goes to `on_position`, a link is followed, and several positions get
/// their verdicts here.
#[component]
pub fn PositionField(
    state: DeskState,
    #[prop(into)] on_position: Callback<Position>,
) -> impl IntoView {
    let state = DeskState { board: Some(on_position), ..state };
    let (area, waiting) = (NodeRef::new(), Trigger::new());
    let send = move |errand| match state.memory.with_value(|memory| memory.serve) {
        Some(serve) => serve(state, errand),
        None => {
            state.memory.write_value().errands.push(errand);
            waiting.notify();
        }
    };
    let submit = Callback::new(move |()| {
        let Some(input) = state.take_field(area) else { return };
        if let Some(fragment) = input.link() {
            _ = window().location().set_hash(&fragment);
        } else if let Some(position) = input.plain_position() {
            state.memory.write_value().errands.clear();
            state.desk.write().drop_verdicts();
            on_position.run(position);
        } else {
            send(Errand::Text(input));
        }
    });
    let is_used = Memo::new(move |was_used: Option<&bool>| {
        let desk = state.desk.read();
        let is_blank = desk.input().text().is_empty() && matches!(desk.stage(), Stage::Idle);
        was_used == Some(&true) || !is_blank || desk.can_undo()
    });
    // Each errand that has to wait asks for the code again, in case it failed to load.
    let judge = move || {
        waiting.track();
        let is_needed = is_used.get() || !state.memory.read_value().errands.is_empty();
        is_needed.then(|| view! { <Lazy load=judge input=(state, area) /> })
    };
    view! {
        <div class="position-field" class:attached=move || state.input().is_attached()>
            <div class="row">
                <Field label=POSITION>
                    <InputBox state area rows=1 example="..X....X" on_submit=submit />
                </Field>
                <Button label=LOAD hook="position-load" on_click=submit />
                <FileButton state on_file=send />
            </div>
            {judge}
            <a
                href=|| address::href(&Page::JUDGE.into())
                class="note"
                data-testid="to-judge"
                on:click=move |_| HANDED_OVER.set(Some(state.input()))
            >
                {TO_THE_JUDGE}
            </a>
        </div>
    }
}

lazy! {
    fn judge(field: (DeskState, NodeRef<Textarea>)) -> AnyView, in extras {
        view! { <Judged state=field.0 area=field.1 /> }.into_any()
    }
}

/// Does the errands that have waited, and shows what comes of all.
#[component]
fn Judged(state: DeskState, area: NodeRef<Textarea>) -> impl IntoView {
    spawn_local(async move {
        state.memory.write_value().serve = Some(DeskState::serve);
        let errands = std::mem::take(&mut state.memory.write_value().errands);
        errands.into_iter().for_each(|errand| state.serve(errand));
    });
    let report = state.report();
    let results = move || {
        let (report, on_open) = (report.get()?, state.board?);
        Some(view! { <Verdicts state report=report.clone() on_open /> <Output state report /> })
    };
    view! { <Messages state area /> {results} }
}
