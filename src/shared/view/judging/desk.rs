//! An input in a signal, with its field and its file button. None of this needs the judge.

use engine::game::Position;
use leptos::ev::KeyboardEvent;
use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::text::CHOOSE_FILE;
use super::text_box::{self, TextBox};
use crate::shared::model::judging::{Desk, Input, Refusal};

/// A [`Desk`], and what its views remember over a look at another page.
#[derive(Clone, Copy)]
pub struct DeskState {
    pub desk: RwSignal<Desk>,
    pub(super) memory: StoredValue<Memory, LocalStorage>,
    /// Where a position goes if it stands alone.
    pub(super) board: Option<Callback<Position>>,
}

#[derive(Default)]
pub(super) struct Memory {
    /// What was asked for while the judge's code was on its way, in order.
    pub errands: Vec<Errand>,
    /// What does an errand, once that code is here.
    pub serve: Option<fn(DeskState, Errand)>,
    /// How far the list of verdicts is scrolled, and how far the output.
    pub verdicts_top: i32,
    pub output_top: i32,
}

/// Something to judge.
pub enum Errand {
    Text(Input),
    File(File),
}

impl DeskState {
    pub fn new(desk: RwSignal<Desk>) -> Self {
        Self { desk, memory: StoredValue::new_local(Memory::default()), board: None }
    }

    pub fn input(self) -> Input {
        self.desk.read().input().clone()
    }

    /// The input, unless the field's text is past the limit. A script may have put it there with
    /// no event.
    pub fn take_field(self, area: NodeRef<Textarea>) -> Option<Input> {
        let area = area.get()?;
        let (typed, known) = (text_box::read(&area), self.input());
        let is_within_limit = typed.is_some();
        // A field turns each line end into LF.
        if !typed.as_ref().is_some_and(|typed| typed.text().lines().eq(known.in_field().lines())) {
            self.edit(typed);
            text_box::show(&area, &self.input());
        }
        is_within_limit.then(|| self.input())
    }

    fn edit(self, input: Option<Input>) {
        match input {
            Some(input) => self.desk.write().edit(input),
            None => self.desk.write().refuse(Refusal::TooMuchText),
        }
    }
}

#[component]
pub fn InputBox(
    state: DeskState,
    area: NodeRef<Textarea>,
    rows: u8,
    #[prop(into)] example: TextProp,
    /// Ctrl or ⌘ with Enter.
    on_submit: Callback<()>,
) -> impl IntoView {
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            on_submit.run(());
        }
    };
    let on_edit = Callback::new(move |input| state.edit(input));
    let input = Memo::new(move |_| state.input());
    view! {
        <span class="input-box" on:keydown=key>
            <TextBox hook="position-input" area rows example input on_edit />
        </span>
    }
}

#[component]
pub fn FileButton(state: DeskState, on_file: impl Fn(Errand) + 'static) -> impl IntoView {
    let choose = move |event| {
        let chooser = event_target::<HtmlInputElement>(&event);
        let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again, after mending it, is a change.
        chooser.set_value("");
        state.desk.write().drop_verdicts();
        on_file(Errand::File(file));
    };
    view! {
        <label class="button file">
            {CHOOSE_FILE}
            <input type="file" data-testid="position-file" on:change=choose />
        </label>
    }
}
