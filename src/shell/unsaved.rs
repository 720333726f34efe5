//! Other ways on, where saving a file or opening a tab may have done nothing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, Url};

use super::text::*;
use crate::platform::{clipboard, download, events};
use crate::shared::browser::address;
use crate::shared::model::address::Address;
use crate::shared::view::{Button, CopyButton, Only};

/// No clipboard is meant for more.
const MOST_COPIED_BYTES: f64 = 5e6;

lazy! {
    pub fn ways_round(here: Signal<Address>) -> AnyView, in extras {
        let unsaved = download::maybe_unsaved().get().map(|file| view! { <Unsaved file here /> });
        let unopened = events::fact("data-unopened").map(|link| view! { <Unopened link /> });
        view! { <div class="floating" role="status">{unsaved} {unopened}</div> }.into_any()
    }
}

#[component]
fn Unopened(link: String) -> impl IntoView {
    let close = || {
        _ = document().document_element().map(|root| root.remove_attribute("data-unopened"));
        events::announce("treblecross:news");
    };
    view! {
        <div class="news" data-testid="unopened">
            <p>{UNOPENED} " " <code translate="no">{link.clone()}</code></p>
            <CopyButton label=COPY hook="copy-unopened" text=link />
            <Button label=CLOSE on_click=close />
        </div>
    }
}

#[component]
fn Unsaved(file: File, here: Signal<Address>) -> impl IntoView {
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
    let is_picture = file.type_().starts_with("image/");
    let source = is_picture.then(|| Url::create_object_url_with_blob(&file).ok()).flatten();
    let picture = source.map(|source| {
        let shown = view! { <img src=source.clone() alt=file.name() /> };
        on_cleanup(move || _ = Url::revoke_object_url(&source));
        shown
    });
    let name = file.name();
    let cause = if download::is_sandboxed() { FRAME_MAY_NOT_SAVE } else { APP_MAY_NOT_SAVE };
    view! {
        <div class="news" data-testid="unsaved">
            <p>{move || cause.with([&name])} " " {OTHER_WAYS}</p>
            {picture}
            {share}
            <Only when=move || !text.read().is_empty()>
                <CopyButton label=COPY hook="copy-file" text />
            </Only>
            <CopyButton
                label=COPY_PAGE_LINK
                hook="copy-page-link"
                text=Signal::derive(move || address::shareable(&here.read()))
            />
            <Button label=CLOSE on_click=|| download::maybe_unsaved().set(None) />
        </div>
    }
}
