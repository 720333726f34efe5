//! A seeded test file, made into the page's input.

use engine::game::judge::Format;
use engine::game::judge::sample::{MOST_CASES, most_judged_cases};
use leptos::ev::{MouseEvent, SubmitEvent};
use leptos::prelude::*;

use super::Judge;
use super::text::*;
use crate::platform::download;
use crate::shared::model::input::{BadNumber, Typed, read_number};
use crate::shared::view::judging::text_box::can_copy;
use crate::shared::view::{Alert, Button, CopyButton, Field, Fold, Only, Spoken, TextInput};
use crate::text::{InWords, Text, grouped};

#[component]
pub fn TestFile(judge: Judge) -> impl IntoView {
    let Judge { page: state, makes_test, seed, cases, .. } = judge;
    let desk = state.desk;
    let numbers = move || {
        let seed = seed.write().read(|text| read_number(text, 0..=u64::MAX));
        seed.zip(cases.write().read(read_cases))
    };
    let make = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some((seed, cases)) = numbers() {
            state.act(|desk| desk.make_test_file(seed, cases));
        }
    };
    // A test file that is taken away is the one that the fields describe.
    let catch_up = move |event: MouseEvent| {
        let Some(made) = desk.read().test_file() else { return };
        match numbers() {
            Some(typed) if typed == (made.seed, made.cases) => {}
            Some((seed, cases)) => state.act(|desk| desk.make_test_file(seed, cases)),
            None => event.stop_propagation(),
        }
    };
    let warning = Memo::new(move |_| {
        let (desk, typed) = (desk.read(), read_cases(&cases.read().text).ok());
        let to_make = typed.and_then(|cases| warning(desk.format(), cases));
        let made = desk.test_file().and_then(|made| warning(made.format, made.cases));
        made.or(to_make).unwrap_or_default()
    });
    let save = move || _ = download::save(&desk.read().file_name(), state.input().text());
    view! {
        <Fold title=TEST_FILE hook="test-file" open=makes_test class="test-file">
            <p class="note">{ABOUT_TEST_FILE}</p>
            <form class="row" on:submit=make>
                <NumberBox label=SEED hook="test-seed" typed=seed />
                <NumberBox label=CASES hook="test-cases" typed=cases />
                <button type="submit" data-testid="make-test">
                    {move || MAKE_FOR.with([&desk.read().format().title()])}
                </button>
            </form>
            <Alert message=move || seed.read().problem.words() />
            <Alert message=move || cases.read().problem.words() />
            <Spoken text=warning hook="test-warning" class="caution" />
            <div class="row take-input" hidden=move || state.input().text().is_empty() on:click:capture=catch_up>
                <Only when=move || can_copy(state.input().is_attached())>
                    <CopyButton label=COPY_INPUT hook="copy-input" text=move || state.input().text().to_owned() />
                </Only>
                <Button label=DOWNLOAD_INPUT hook="download-input" on_click=save />
            </div>
        </Fold>
    }
}

#[component]
fn NumberBox(label: Text, hook: &'static str, typed: RwSignal<Typed<BadNumber>>) -> impl IntoView {
    view! {
        <Field label>
            <TextInput
                hook
                text=move || typed.get().text
                on_input=move |text| typed.write().type_in(text)
                invalid=move || typed.read().problem.is_some()
                digits_only=true
            />
        </Field>
    }
}

fn read_cases(text: &str) -> Result<usize, BadNumber> {
    read_number(text, 1..=MOST_CASES as u64).map(|cases| cases as usize)
}

/// Why a right program for that judge need not accept a file of so many cases, if so.
fn warning(format: Format, cases: usize) -> Option<String> {
    let most = most_judged_cases(format).filter(|&most| cases > most)?;
    Some(match most {
        1 => ONE_AN_INPUT.with([&format.title(), &grouped(&cases)]),
        _ => TOO_MANY_CASES.with([&format.title(), &grouped(&cases), &most]),
    })
}
