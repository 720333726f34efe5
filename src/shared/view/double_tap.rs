//! The second half of a double tap must not land on what the first has moved under the finger.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Element, HtmlElement};

/// The body of a page whose controls move when they are used.
#[component]
pub fn DoubleTapGuard(class: &'static str, children: Children) -> impl IntoView {
    let shield = NodeRef::<Div>::new();
    // The click has had its effect by the time it has risen this far.
    let on_click = move |event| {
        if let Some(shield) = shield.get() {
            guard(&event, &shield);
        }
    };
    view! {
        <div class=class on:click=on_click>
            {children()}
            <div node_ref=shield class="shield" hidden></div>
        </div>
    }
}

/// Covers the place of a click with `shield` if something else lies there by now. The style sheet
/// takes it away after a moment.
fn guard(event: &MouseEvent, shield: &HtmlElement) {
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
