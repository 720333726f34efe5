//! Other ways to take a file along, where saving it may have done nothing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::text::*;
use crate::platform::{clipboard, download};
use crate::shared::view::{Button, CopyButton, Only};

/// No clipboard is meant for more.
const MOST_COPIED_BYTES: f64 = 5e6;

lazy! {
    pub fn unsaved(_nothing: ()) -> AnyView, in extras {
        download::maybe_unsaved().get().map(|file| view! { <Unsaved file /> }).into_any()
    }
}

#[component]
fn Unsaved(file: File) -> impl IntoView {
    let (text, set_text) = signal(String::new());
    let is_text = file.type_().starts_with("text/") || file.type_().ends_with("+xml");
    if is_text && file.size() <= MOST_COPIED_BYTES {
        let reading = JsFuture::from(file.text());
        spawn_local(async move {
            set_text.try_set(reading.await.ok().and_then(|it| it.as_string()).unwrap_or_default());
        });
    }
    let share = clipboard::shareable_file(&file).map(|data| {
        let share = move || {
            let sheet = JsFuture::from(window().navigator().share_with_data(&data));
            // Closing the sheet counts as a failure.
            spawn_local(async { _ = sheet.await });
        };
        view! { <Button label=SHARE hook="share-file" class="primary" on_click=share /> }
    });
    let name = file.name();
    view! {
        <div class="news floating" role="status" data-testid="unsaved">
            <p>{move || MAYBE_UNSAVED.with([&name])}</p>
            {share}
            <Only when=move || !text.read().is_empty()>
                <CopyButton label=COPY hook="copy-file" text />
            </Only>
            <Button label=CLOSE on_click=|| download::maybe_unsaved().set(None) />
        </div>
    }
}
