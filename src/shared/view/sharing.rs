//! Taking a text along: by the clipboard, the share sheet, or by hand where there is neither.

use std::time::Duration;

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Button, Field, Only};
use crate::platform::{clipboard, time::Timer};
use crate::shared::browser::address;
use crate::shared::model::address::Address;
use crate::shared::text::common::{COPIED, COPY, COPY_BY_HAND, EMBED, EMBED_HOW};
use crate::text::{Text, language};

#[component]
pub fn CopyButton(
    #[prop(into)] label: TextProp,
    hook: &'static str,
    /// Read only when it is needed, so it may be long.
    #[prop(into)]
    text: Signal<String>,
    /// Whether to offer the device's share sheet.
    #[prop(optional)]
    share: bool,
    /// Whether the button carries the text as `data-link`.
    #[prop(optional)]
    is_link: bool,
    #[prop(optional, into)] class: TextProp,
) -> impl IntoView {
    let (copied, by_hand) = (RwSignal::new(false), RwSignal::new(false));
    let copy = move || {
        let text = text.get();
        // A phone's share sheet can copy. A desktop's may not, so there the text is copied as well.
        let (share_first, share_too) = (share && is_handheld(), share && !is_handheld());
        spawn_local(async move {
            if !(share_first && clipboard::share(&text).await) {
                let done = clipboard::copy(&text).await;
                copied.try_set(done);
                by_hand.try_set(!done);
                _ = share_too && clipboard::share(&text).await;
            }
        });
    };
    Effect::new(move || {
        if copied.get() {
            Timer::after(Duration::from_millis(2_000), move || copied.set(false)).keep();
        }
    });
    view! {
        <span class="copy">
            <Button label hook class on_click=copy link=is_link.then_some(text) />
            <span role="status" class="copied" prop:textContent=move || copied.get().then(|| COPIED.get())></span>
        </span>
        <Only when=move || by_hand.get()>
            <Selected label=COPY_BY_HAND hook="copy-by-hand" text />
        </Only>
    }
}

fn is_handheld() -> bool {
    window().match_media("(pointer: coarse)").is_ok_and(|list| list.is_some_and(|it| it.matches()))
}

/// Gives the `<iframe>` that shows the widget at `to` in someone's own page.
#[component]
pub fn EmbedButton(
    #[prop(into)] to: Signal<Address>,
    /// In pixels. The widget has to fit it at any width from 320 px.
    #[prop(into)]
    height: Signal<u32>,
    #[prop(optional, into)] class: TextProp,
) -> impl IntoView {
    let (shown, set_shown) = signal(false);
    let code = Signal::derive(move || {
        let source = address::embeddable(&to.read(), language())
            .replace('&', "&amp;")
            .replace('"', "&quot;");
        let height = height.get();
        format!(
            r#"<iframe src="{source}" title="Treblecross" width="700" height="{height}" style="max-width:100%;border:0" loading="lazy" allow="clipboard-write; web-share" allowfullscreen></iframe>"#
        )
    });
    view! {
        <Button
            label=EMBED
            hook="embed"
            class
            expanded=move || shown.get()
            on_click=move || set_shown.set(!shown.get())
        />
        <Only when=move || shown.get()>
            <div class="by-hand row">
                <Selected label=EMBED_HOW hook="embed-code" text=code />
                <CopyButton label=COPY hook="copy-embed" text=code />
            </div>
        </Only>
    }
}

/// A text that appears selected, and stays up to date.
#[component]
fn Selected(label: Text, hook: &'static str, text: Signal<String>) -> impl IntoView {
    let area = NodeRef::<Textarea>::new();
    // Leptos writes `prop:value` a moment late, which would undo the selection.
    Effect::new(move || {
        let Some(area) = area.get() else { return };
        let is_new = area.value().is_empty();
        area.set_value(&text.read());
        if is_new {
            _ = area.focus();
        }
        if document().active_element().as_ref() == Some(area.as_ref()) {
            area.select();
        }
    });
    view! {
        <div class="by-hand">
            <Field label>
                <textarea node_ref=area readonly translate="no" rows="3" data-testid=hook></textarea>
            </Field>
        </div>
    }
}
