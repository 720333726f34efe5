//! What the Judge page and the position field share: an input, the work on it, and its messages.

use std::sync::Arc;

use js_sys::Uint8Array;
use leptos::ev::KeyboardEvent;
use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use super::text_box::{self, TextBox};
use crate::game::Position;
use crate::game::judge::{Format, MOST_BYTES, Remark, decode};
use crate::model::judge::{Desk, Input, Refusal, Report, Stage};
use crate::ui::components::judging::text::*;
use crate::ui::components::{Alert, Button, Show, Spoken};
use crate::ui::platform::time;
use crate::ui::text::InWords;

/// How long the work goes on before the page gets its turn.
const SLICE_MS: f64 = 30.0;

/// A [`Desk`], and the parts of it that several views follow.
#[derive(Clone, Copy)]
pub struct DeskState {
    pub desk: RwSignal<Desk>,
    pub input: Memo<Input>,
    pub report: Memo<Option<Arc<Report>>>,
    /// Where a position goes if it stands alone.
    pub board: Option<Callback<Position>>,
}

impl DeskState {
    pub fn new(desk: RwSignal<Desk>) -> Self {
        // Comparing two reports case by case would take long.
        fn address(report: Option<&Option<Arc<Report>>>) -> Option<*const Report> {
            report?.as_ref().map(Arc::as_ptr)
        }
        Self {
            desk,
            input: Memo::new(move |_| desk.read().input().clone()),
            report: Memo::new_with_compare(
                move |_| desk.read().report(),
                |a, b| address(a) != address(b),
            ),
            board: None,
        }
    }

    /// Changes the desk, and sees any work that this starts through, also from another page.
    pub fn act(self, action: impl FnOnce(&mut Desk)) {
        self.desk.update(action);
        if self.work_a_little() {
            spawn_local(async move {
                time::next_task().await;
                while self.work_a_little() {
                    time::next_task().await;
                }
            });
        }
    }

    pub fn hand_in(self, area: NodeRef<Textarea>) {
        if self.take_field(area) {
            self.act(Desk::hand_in);
        }
    }

    pub fn choose(self, area: NodeRef<Textarea>, format: Format) {
        self.take_field(area);
        self.act(|desk| desk.choose(format));
    }

    /// Says whether there is work left.
    fn work_a_little(self) -> bool {
        let until = time::now() + SLICE_MS;
        let position = self.desk.write().work(|| time::now() < until);
        if let (Some(board), Some(position)) = (self.board, position) {
            board.try_run(position);
        }
        matches!(self.desk.read_untracked().stage(), Stage::Working(_))
    }

    fn edit(self, input: Option<Input>) {
        match input {
            Some(input) => self.desk.write().edit(input),
            None => self.desk.write().refuse(Refusal::TooMuchText),
        }
    }

    /// Takes a text that a script has put in the field with no event. Says whether it is within
    /// the limit.
    fn take_field(self, area: NodeRef<Textarea>) -> bool {
        let Some(area) = area.get() else { return false };
        let input = text_box::read(&area);
        let is_within_limit = input.is_some();
        // A field turns each line end into LF.
        let is_known =
            |input: &Input| input.text().lines().eq(self.input.read().in_field().lines());
        if !input.as_ref().is_some_and(is_known) {
            self.edit(input);
            text_box::show(&area, &self.input.read());
        }
        is_within_limit
    }
}

#[component]
pub fn InputBox(
    state: DeskState,
    area: NodeRef<Textarea>,
    rows: u8,
    example: Signal<&'static str>,
) -> impl IntoView {
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            state.hand_in(area);
        }
    };
    let on_edit = Callback::new(move |input| state.edit(input));
    let input = move || state.input.get();
    view! { <TextBox hook="position-input" area rows example input on_edit on:keydown=key /> }
}

#[component]
pub fn FileButton(state: DeskState) -> impl IntoView {
    let choose = move |event| {
        let chooser = event_target::<HtmlInputElement>(&event);
        let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return };
        state.desk.write().drop_verdicts();
        spawn_local(async move {
            match read_file(file).await {
                Ok(input) => state.act(|desk| {
                    desk.replace(input);
                    desk.hand_in();
                }),
                Err(refusal) => state.desk.write().refuse(refusal),
            }
            // So that choosing the same file again, after mending it, is a change.
            chooser.set_value("");
        });
    };
    view! {
        <label class="button file">
            {CHOOSE_FILE}
            <input type="file" data-testid="position-file" on:change=choose />
        </label>
    }
}

async fn read_file(file: File) -> Result<Input, Refusal> {
    if file.size() > MOST_BYTES as f64 {
        return Err(Refusal::TooMuchText);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.or(Err(Refusal::Unreadable))?;
    Input::new(&decode(&Uint8Array::new(&buffer).to_vec())).ok_or(Refusal::TooMuchText)
}

/// What is going on, what is wrong, and what can be done about it.
#[component]
pub fn Messages(state: DeskState, area: NodeRef<Textarea>) -> impl IntoView {
    let desk = state.desk;
    let progress = move || match desk.read().stage() {
        Stage::Working(judging) => Some(judging.progress()),
        _ => None,
    };
    let alert = Memo::new(move |_| match desk.read().stage() {
        Stage::Judged(report) => complaint(report),
        Stage::Refused(refusal) => refusal.words(),
        _ => String::new(),
    });
    let status = Memo::new(move |_| match desk.read().stage() {
        Stage::Working(_) => JUDGING.get(),
        Stage::Judged(_) if desk.read().is_stale() => STALE.get(),
        Stage::Judged(report) => {
            let doubts = report.doubts.iter().map(Remark::words);
            [summary(report)].into_iter().chain(doubts).collect::<Vec<_>>().join("\n")
        }
        Stage::OnTheBoard(doubt) => doubt.words(),
        Stage::Idle | Stage::Refused(_) => String::new(),
    });
    let has_two_formats =
        move || matches!(desk.read().stage(), Stage::Refused(Refusal::Input(Remark::TwoFormats)));
    let read_as = move |format: Format| {
        view! { <Button label=move || READ_AS.with([&format.title()]) on_click=move || state.choose(area, format) /> }
    };
    view! {
        <Alert message=alert />
        <Spoken text=status hook="judge-status" class="judge-status" />
        <progress hidden=move || progress().is_none() aria-label=JUDGING value=progress></progress>
        <div class="row judge-actions">
            <Show when=has_two_formats>{read_as(Format::Uva10561)} {read_as(Format::Poj3537)}</Show>
            <Show when=move || !state.input.read().text().is_empty()>
                <Button label=CLEAR hook="position-clear" class="link" on_click=move || desk.write().replace(Input::default()) />
            </Show>
            <Show when=move || desk.read().can_undo()>
                <Button label=BRING_BACK hook="position-undo" class="link" on_click=move || desk.write().undo() />
            </Show>
        </div>
    }
}
