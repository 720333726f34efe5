//! The browser's address: reading it, and keeping it up to date without a history entry.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::link::Route;
use super::{Language, browser};

thread_local! {
    /// The language that the address names, which links within the app carry on.
    static NAMED: RwSignal<Option<Language>> = RwSignal::new(None);
}

pub fn named_language() -> RwSignal<Option<Language>> {
    NAMED.with(|named| *named)
}

/// A link to `route` from the current page.
pub fn href(route: &Route) -> String {
    route.write(named_language().get())
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address of `route`, to share. It names no language: the reader has their own.
pub fn shareable(route: &Route) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split('#').next().unwrap_or_default(), &route.write(None)].concat()
}

/// Puts `wanted` in the address. Browsers refuse a burst of these, and then `retry` is notified.
pub fn replace(wanted: &str, retry: Trigger) {
    if fragment() == wanted {
        return;
    }
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(wanted)));
    if fragment() != wanted {
        browser::after(500, Box::new(move || retry.notify()));
    }
}
