//! The browser's address: reading it, and keeping it up to date without a history entry.

use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::link::Route;
use super::{Language, browser};

/// The language that the address names, which links within the app carry on.
#[derive(Clone, Copy)]
pub struct NamedLanguage(pub RwSignal<Option<Language>>);

/// A link to `route` from the current page.
pub fn href(route: &Route) -> String {
    route.write(use_context::<NamedLanguage>().and_then(|named| named.0.get()))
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
