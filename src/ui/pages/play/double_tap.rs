//! The second half of a double tap must not land on what the first has moved under the finger.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::{Element, HtmlElement};

/// Covers the place of a click with `shield` if something else lies there by now. The style sheet
/// takes it away after a moment. Call it from an ancestor, once the click has had its effect.
pub fn guard(event: &MouseEvent, shield: &HtmlElement) {
    let clicked = event_target::<Element>(event);
    // A key has no place, and the board stays where it is.
    if event.detail() == 0 || !matches!(clicked.closest("[data-square], .shield"), Ok(None)) {
        return;
    }
    shield.set_hidden(true);
    let (x, y) = (event.client_x(), event.client_y());
    if document().element_from_point(x as f32, y as f32) != Some(clicked) {
        _ = shield.style().set_property("translate", &format!("{x}px {y}px"));
        shield.set_hidden(false);
    }
}
