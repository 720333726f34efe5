//! Positions in and out: pasted, from a file, set up by clicking, or copied.

use js_sys::Uint8Array;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};

use super::{Play, batch};
use crate::game::judge::{Batch, MOST_BYTES, decode};
use crate::game::notation::NotationError;
use crate::ui::link::Route;
use crate::ui::live::{dynamic, live, on, spawn};
use crate::ui::problem::{Problem, bad_notation};
use crate::ui::text::play::*;
use crate::ui::text::problem::{TOO_MUCH_TEXT, UNREADABLE_FILE};
use crate::ui::widgets::{Alert, Button, Card, CopyButton, field};
use crate::ui::{address, browser};

#[component]
pub fn Positions(play: Play) -> impl IntoView {
    let verdicts = RwSignal::new(None);
    let load = move |text: Result<String, Problem>| {
        let batch = text.and_then(|text| Batch::read(&text).ok_or_else(|| TOO_MUCH_TEXT.into()));
        if let Some(problem) = batch.map_or_else(Some, |batch| open(play, batch, verdicts)) {
            play.problems.position.set(Some(problem));
        }
    };
    let pasted = || {
        browser::find("#position").map(|area| area.unchecked_into::<HtmlTextAreaElement>().value())
    };
    let load_pasted = move || load(Ok(pasted().unwrap_or_default()));
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            load_pasted();
        }
    };
    let chosen = move |event: web_sys::Event| {
        let input = event_target::<HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        spawn(async move {
            load(read(file).await);
            // So that choosing the same file again, after mending it, is a change.
            input.set_value("");
        });
    };
    let edit = move || {
        play.passing.write().draft = Some(play.game().position());
        super::show_board();
    };
    let area = view! {
        <textarea id="position" spellcheck="false" placeholder="..X....X" data-testid="position-input" on:keydown=on(key)></textarea>
    };
    view! {
        <Card title=POSITION class="positions">
            {field(POSITION_LABEL.live(), area.into_any())}
            <Alert problem=play.problems.position />
            <div class="row">
                <Button label=LOAD hook="position-load" press=load_pasted />
                <label class="button file">{CHOOSE_FILE.live()} <input type="file" data-testid="position-file" on:change=on(chosen) /></label>
                <Button label=EDIT hook="edit" press=edit />

                <CopyButton label=COPY_POSITION hook="copy-position" text=live(move || play.game().position().to_string()) />
                <CopyButton label=COPY_LINK hook="copy-link" text=live(move || address::shareable(&Route::Play(play.setup()))) />
            </div>
        </Card>
        {dynamic(move || verdicts.get().map_or_else(|| ().into_any(), |batch| batch::verdicts(play, batch)))}
    }
}

/// Puts one position on the board, or lists several. Returns what is wrong with them.
fn open(
    play: Play,
    batch: Batch,
    verdicts: RwSignal<Option<std::sync::Arc<Batch>>>,
) -> Option<Problem> {
    match (batch.count, &batch.lines[..]) {
        (_, []) => Some(Problem::new(|| bad_notation(NotationError::Empty))),
        (None, [line]) => {
            let Ok(position) = &line.position else { return batch::complaint(&batch) };
            verdicts.try_set(None);
            play.start_from(position, play.game().rules());
            super::show_board();
            None
        }
        _ => {
            play.clear_problems();
            let complaint = batch::complaint(&batch);
            verdicts.try_set(Some(batch.into()));
            complaint
        }
    }
}

async fn read(file: File) -> Result<String, Problem> {
    if file.size() > MOST_BYTES as f64 {
        return Err(TOO_MUCH_TEXT.into());
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| UNREADABLE_FILE)?;
    Ok(decode(&Uint8Array::new(&buffer).to_vec()))
}
