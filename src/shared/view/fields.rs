//! Fields to type in.

use std::ops::RangeInclusive;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::Alert;
use crate::shared::model::input::{BadNumber, Typed, read_number};
use crate::text::{InWords, Text};

/// A control under its label.
#[component]
pub fn Field(#[prop(into)] label: TextProp, children: Children) -> impl IntoView {
    view! {
        <label class="field">
            <span>{move || label.get()}</span>
            {children()}
        </label>
    }
}

#[component]
pub fn TextInput(
    hook: &'static str,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(optional, into)] invalid: Signal<bool>,
    /// Asks a phone for its number pad, which has no `^` or `e`.
    #[prop(optional)]
    digits_only: bool,
) -> impl IntoView {
    view! {
        <input
            type="text"
            inputmode=digits_only.then_some("numeric")
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            data-testid=hook
            aria-invalid=move || invalid.get().to_string()
            prop:value=move || text.get()
            on:input=move |event| on_input.run(event_target_value(&event))
        />
    }
}

/// A field with its button and its message, for a text that a model keeps and reads.
#[component]
pub fn TextForm(
    #[prop(into)] label: TextProp,
    button: Text,
    /// The `data-testid` of the field, and of the button.
    hooks: [&'static str; 2],
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    #[prop(into)] on_submit: Callback<()>,
    /// What is wrong with the text, or nothing.
    #[prop(into)]
    message: TextProp,
    /// The button's class.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] digits_only: bool,
) -> impl IntoView {
    let message = Memo::new(move |_| message.get().to_string());
    // A sandboxed frame may forbid forms, so nothing is submitted. The form gives a phone its Go key.
    let submit = move |event: &web_sys::Event| {
        event.prevent_default();
        on_submit.run(());
    };
    let press = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            submit(&event);
        }
    };
    view! {
        <form class="number-field" on:submit=move |event| submit(&event) on:keydown=press>
            <Field label>
                <TextInput hook=hooks[0] text on_input digits_only invalid=move || !message.read().is_empty() />
            </Field>
            <button type="submit" class=class data-testid=hooks[1] on:click=move |event| submit(&event)>
                {button}
            </button>
            <Alert message />
        </form>
    }
}

/// A field for a number in `range`. It shows `value` until the person types, and again, without
/// its message, whenever `value` changes. Bad input stays to be mended.
#[component]
pub fn NumberField(
    #[prop(into)] label: TextProp,
    button: Text,
    /// The `data-testid` of the field, and of the button.
    hooks: [&'static str; 2],
    #[prop(into)] value: Signal<String>,
    #[prop(into)] range: Signal<RangeInclusive<u64>>,
    #[prop(into)] on_number: Callback<u64>,
    /// The button's class.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] digits_only: bool,
) -> impl IntoView {
    // What was typed belongs to one value, and is forgotten with it.
    let typed =
        Memo::new(move |before: Option<&(String, ArcRwSignal<Typed<BadNumber>>)>| match before {
            Some(before) if before.0 == *value.read() => before.clone(),
            _ => (value.get(), ArcRwSignal::new(Typed::of(value.get()))),
        });
    let typed = move || typed.get().1;
    let submit = move |()| {
        let number = typed().write().read(|text| read_number(text, range.get()));
        if let Some(number) = number {
            on_number.run(number);
        }
    };
    view! {
        <TextForm
            label
            button
            hooks
            class
            digits_only
            text=move || typed().get().text
            on_input=Callback::new(move |text| typed().write().text = text)
            on_submit=Callback::new(submit)
            message=move || typed().read().problem.words()
        />
    }
}
