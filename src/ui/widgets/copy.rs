//! Copying to the clipboard, or by hand where there is none.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use crate::ui::browser;
use crate::ui::live::{Live, effect, live, spawn, when};
use crate::ui::text::Text;
use crate::ui::text::common::{COPIED, COPY_BY_HAND};

#[component]
pub fn CopyButton(label: Text, hook: &'static str, text: Live<String>) -> AnyView {
    let (copied, by_hand) = (RwSignal::new(false), RwSignal::new(String::new()));
    let copy = move || {
        let text = text();
        spawn(async move {
            let done = browser::copy(&text).await;
            copied.try_set(done);
            by_hand.try_set(if done { String::new() } else { text });
        });
    };
    effect(move || {
        if copied.get() {
            browser::after(1_500, Box::new(move || copied.set(false)));
        }
    });
    view! {
        <span class="copy">
            <super::Button label hook press=copy />
            <span role="status" class="copied">{live(move || if copied.get() { COPIED.get() } else { String::new() })}</span>
        </span>
        {when(move || !by_hand.read().is_empty(), move || selected(by_hand))}
    }
    .into_any()
}

fn selected(text: RwSignal<String>) -> AnyView {
    let node = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        if let Some(area) = node.get().and_then(|node| node.query_selector("textarea").ok()?) {
            let area: HtmlTextAreaElement = area.unchecked_into();
            area.set_value(&text.read());
            _ = area.focus();
            area.select();
        }
    });
    let area = view! { <textarea data-testid="copy-by-hand"></textarea> };
    view! { <div node_ref=node class="by-hand">{super::field(COPY_BY_HAND.live(), area.into_any())}</div> }.into_any()
}
