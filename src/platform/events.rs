//! Events outside any view.

use gloo_events::EventListener;
use leptos::prelude::*;
use web_sys::{Event, EventTarget};

/// Tells the loader script of something.
pub fn announce(event: &str) {
    _ = Event::new(event).and_then(|event| window().dispatch_event(&event));
}

/// Calls `action` on each event `name` of `target`, until the current view is removed.
pub fn listen(target: &EventTarget, name: &'static str, action: impl Fn() + 'static) {
    let action: Box<dyn Fn()> = Box::new(action);
    StoredValue::new_local(EventListener::new(target, name, move |_| action()));
}

/// What the loader script has found out, and noted on the root element.
pub fn fact(attribute: &str) -> Option<String> {
    document().document_element()?.get_attribute(attribute)
}
