//! A seeded test file, made into the page's input.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::Judge;
use crate::game::judge::sample::MOST_CASES;
use crate::model::input::read_number;
use crate::ui::components::judging::text::*;
use crate::ui::components::judging::text_box::can_copy;
use crate::ui::components::{Alert, Button, CopyButton, Field, Fold, Show, TextInput};
use crate::ui::platform::download;
use crate::ui::text::InWords;

#[component]
pub fn TestFile(judge: Judge) -> impl IntoView {
    let Judge { page: state, makes_test, seed, cases, .. } = judge;
    let bad_number = RwSignal::new(None);
    let type_in = move |field: RwSignal<String>, text| {
        field.set(text);
        bad_number.set(None);
    };
    let make = move |event: SubmitEvent| {
        event.prevent_default();
        let numbers = read_number(&seed.read(), 0..=u64::MAX)
            .and_then(|seed| Ok((seed, read_number(&cases.read(), 1..=MOST_CASES as u64)?)));
        bad_number.set(numbers.clone().err());
        if let Ok((seed, cases)) = numbers {
            state.act(|desk| desk.make_test_file(seed, cases as usize));
        }
    };
    let format = move || state.desk.read().format();
    let save =
        move |_| _ = download::save(&format!("{}.in", format().key()), state.input.read().text());
    view! {
        <Fold title=TEST_FILE hook="test-file" open=makes_test class="test-file">
            <p class="note">{ABOUT_TEST_FILE}</p>
            <form class="row" on:submit=make>
                <Field label=SEED>
                    <TextInput
                        hook="test-seed"
                        text=move || seed.get()
                        on_input=move |text| type_in(seed, text)
                        digits_only=true
                    />
                </Field>
                <Field label=CASES>
                    <TextInput
                        hook="test-cases"
                        text=move || cases.get()
                        on_input=move |text| type_in(cases, text)
                        digits_only=true
                    />
                </Field>
                <button type="submit" data-testid="make-test">{move || MAKE_FOR.with([&format().title()])}</button>
            </form>
            <Alert message=move || bad_number.get().words() />
            <div class="row" hidden=move || state.input.read().text().is_empty()>
                <Show when=move || can_copy(state.input.read().is_attached())>
                    <CopyButton label=COPY_INPUT hook="copy-input" text=move || state.input.read().text().to_owned() />
                </Show>
                <Button label=DOWNLOAD_INPUT hook="download-input" on_click=save />
            </div>
        </Fold>
    }
}
