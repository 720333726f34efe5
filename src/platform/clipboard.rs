//! Handing a text to the clipboard, or to the device's share sheet.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, File, ShareData};

/// Whether the clipboard took `text`. Without HTTPS there is no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Offers `text`, or a link, in the share sheet. Returns whether the person got to see one.
pub async fn share(text: &str) -> bool {
    let navigator = window().navigator();
    if !js_sys::Reflect::get(&navigator, &"share".into()).is_ok_and(|share| share.is_function()) {
        return false;
    }
    let data = ShareData::new();
    if text.starts_with("http") && !text.contains(char::is_whitespace) {
        data.set_url(text);
    } else {
        data.set_text(text);
    }
    match JsFuture::from(navigator.share_with_data(&data)).await {
        Ok(_) => true,
        // They closed the sheet, or tapped again while it was open.
        Err(error) => error.dyn_ref::<DomException>().is_some_and(|error| {
            matches!(error.name().as_str(), "AbortError" | "InvalidStateError")
        }),
    }
}

/// What the share sheet needs to pass `file` on, if the device has one that can.
pub fn shareable_file(file: &File) -> Option<ShareData> {
    let (navigator, data) = (window().navigator(), ShareData::new());
    data.set_files(&js_sys::Array::of1(file));
    let can_ask = js_sys::Reflect::has(&navigator, &"canShare".into()) == Ok(true);
    (can_ask && navigator.can_share_with_data(&data)).then_some(data)
}
