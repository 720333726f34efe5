//! A field for a text of up to a megabyte. A browser takes seconds to lay that much out, so a long
//! text is caught on its way in, and never reaches the field.

use js_sys::JsString;
use leptos::ev::{ClipboardEvent, InputEvent};
use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::{Event, HtmlTextAreaElement};

use super::text::ATTACHED;
use crate::shared::model::judging::{Input, MOST_BYTES};
use crate::text::grouped;

#[component]
pub fn TextBox(
    hook: &'static str,
    area: NodeRef<Textarea>,
    rows: u8,
    #[prop(optional, into)] example: TextProp,
    input: Memo<Input>,
    /// Hears of each change, or of `None` for a text that is past the limit.
    on_edit: Callback<Option<Input>>,
) -> impl IntoView {
    Effect::new(move || {
        if let Some(area) = area.get() {
            show(&area, &input.read());
        }
    });
    let insert = move |event: &Event, text: Option<String>| {
        let (Some(area), Some(text)) = (area.get(), text) else { return };
        if Input::new(&text).is_none_or(|inserted| inserted.is_attached()) {
            event.prevent_default();
            on_edit.run(Input::new(&around_selection(&area, &text)));
        }
    };
    let paste = move |event: ClipboardEvent| {
        insert(&event, event.clipboard_data().and_then(|data| data.get_data("text/plain").ok()));
    };
    let placeholder = move || match input.get() {
        input if input.is_attached() => {
            ATTACHED.with([&grouped(&input.text().len().div_ceil(1_024))])
        }
        _ => example.get().to_string(),
    };
    view! {
        <textarea
            node_ref=area
            class="text-box"
            class:attached=move || input.read().is_attached()
            rows=rows
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            placeholder=placeholder
            data-testid=hook
            on:paste=paste
            on:beforeinput=move |event: InputEvent| insert(&event, event.data())
            on:input=move |event| on_edit.run(read(&event_target(&event)))
        ></textarea>
    }
}

/// What the field holds, unless it is past the limit.
pub fn read(area: &HtmlTextAreaElement) -> Option<Input> {
    // A character takes two of the browser's units at most.
    (area.text_length() as usize <= 2 * MOST_BYTES).then(|| Input::new(&area.value()))?
}

/// Without HTTPS there is no clipboard, and a text to copy by hand would have to be laid out.
pub fn can_copy(is_long: bool) -> bool {
    !is_long || window().is_secure_context()
}

pub fn show(area: &HtmlTextAreaElement, input: &Input) {
    if area.value() != input.in_field() {
        area.set_value(input.in_field());
    }
}

/// What the field would hold with `text` in the place of its selection.
fn around_selection(area: &HtmlTextAreaElement, text: &str) -> String {
    let value = JsString::from(area.value());
    let [start, end] =
        [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
    [&String::from(value.slice(0, start)), text, &String::from(value.slice(end, value.length()))]
        .concat()
}
