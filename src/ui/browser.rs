//! Small services of the browser.

use std::time::Duration;

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Element, Event, HtmlAnchorElement, HtmlElement, Url};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The number in `attribute` of the nearest element that has one, around where an event happened.
pub fn number_in(event: &Event, attribute: &str) -> Option<usize> {
    let element =
        event.target()?.dyn_ref::<Element>()?.closest(&format!("[{attribute}]")).ok()??;
    element.get_attribute(attribute)?.parse().ok()
}

/// Tells the loader script of something.
pub fn announce(event: &str) {
    _ = Event::new(event).and_then(|event| window().dispatch_event(&event));
}

/// Calls `action` on each event `name` of `target`, until the current view is removed.
pub fn listen(target: web_sys::EventTarget, name: &'static str, action: Box<dyn Fn()>) {
    let listener = Closure::wrap(action);
    _ = target.add_event_listener_with_callback(name, listener.as_ref().unchecked_ref());
    let held = StoredValue::new_local((target, listener));
    on_cleanup(move || {
        held.with_value(|(target, listener)| {
            _ = target.remove_event_listener_with_callback(name, listener.as_ref().unchecked_ref())
        });
    });
}

/// Calls `action` after `milliseconds`, unless the current effect or view ends first.
pub fn after(milliseconds: u64, action: Box<dyn FnOnce()>) {
    if let Ok(timer) = set_timeout_with_handle(action, Duration::from_millis(milliseconds)) {
        on_cleanup(move || timer.clear());
    }
}

/// Calls `action` once the frame under way has been painted, on the terms of [`after`].
pub fn after_paint(action: Box<dyn FnOnce()>) {
    after(60, action);
}

/// Lets the page paint and answer before the task goes on.
pub async fn breathe() {
    _ = JsFuture::from(Promise::new(&mut |resolve, _| {
        _ = window().set_timeout_with_callback(&resolve)
    }))
    .await;
}

/// Milliseconds, from some fixed moment.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// Scrolls `container`, and nothing around it, until `element` is in view.
pub fn reveal(container: &Element, element: &Element) {
    let (outer, inner) = (container.get_bounding_client_rect(), element.get_bounding_client_rect());
    let excess = |start: f64, end: f64| {
        if start < 0.0 {
            start - 8.0
        } else if end > 0.0 {
            end + 24.0
        } else {
            0.0
        }
    };
    container.scroll_by_with_x_and_y(
        excess(inner.left() - outer.left(), inner.right() - outer.right()),
        excess(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
}

/// Whether the clipboard took `text`. Without HTTPS there is no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// A file that is put together piece by piece, outside the module's memory.
#[derive(Default)]
pub struct Download(Array);

impl Download {
    pub fn append(&self, bytes: &[u8]) {
        self.0.push(&Uint8Array::from(bytes));
    }

    pub fn save(self, name: &str) {
        let options = BlobPropertyBag::new();
        options.set_type(if name.ends_with(".csv") { "text/csv" } else { "text/plain" });
        let blob = Blob::new_with_u8_array_sequence_and_options(&self.0, &options);
        let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
        let anchor: HtmlAnchorElement =
            document().create_element("a").expect("an anchor").unchecked_into();
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
        set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
    }
}

pub fn download(name: &str, text: &str) {
    let file = Download::default();
    file.append(text.as_bytes());
    file.save(name);
}
