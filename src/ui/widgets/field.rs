//! A field for a number.

use leptos::prelude::*;

use super::Alert;
use crate::ui::live::{Handler, Live, flag, live, on};
use crate::ui::problem::Problem;
use crate::ui::text::Text;

/// A field with its button and its message. Enter applies it, and bad input stays to be mended.
#[component]
pub fn NumberField(
    label: Text,
    button: Text,
    /// The `data-testid` of the field, and of the button.
    hooks: [&'static str; 2],
    text: RwSignal<String>,
    /// Reads the text and acts on it, or says why not.
    apply: Handler<String, Result<(), Problem>>,
    #[prop(default = RwSignal::new(None))] problem: RwSignal<Option<Problem>>,
    #[prop(optional)] class: &'static str,
) -> AnyView {
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        problem.set(apply.run(text.get_untracked()).err());
    };
    view! {
        <form class="number-field" on:submit=on(submit)>
            {field(label.live(), text_input(hooks[0], text, flag(move || problem.read().is_some())))}
            <button type="submit" class=class data-testid=hooks[1]>{button.live()}</button>
            <Alert problem />
        </form>
    }
    .into_any()
}

/// A control under its label.
pub fn field(label: Live<String>, control: AnyView) -> AnyView {
    view! { <label class="field"><span>{label}</span> {control}</label> }.into_any()
}

pub fn text_input(hook: &'static str, text: RwSignal<String>, invalid: Live<bool>) -> AnyView {
    view! {
        <input
            type="text"
            autocomplete="off"
            spellcheck="false"
            data-testid=hook
            aria-invalid=live(move || invalid().to_string())
            prop:value=live(move || text.get())
            on:input=on(move |event| text.set(event_target_value(&event)))
        />
    }
    .into_any()
}
