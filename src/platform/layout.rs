//! Sizes and scrolling.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The width of `node` in pixels, once it is in the page.
pub fn width_of(node: NodeRef<Div>) -> Memo<Option<f64>> {
    let resized = Trigger::new();
    // In the next frame, since what follows from the width changes the height.
    let listener =
        Closure::<dyn Fn()>::new(move || request_animation_frame(move || resized.notify()));
    let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok();
    let observing = StoredValue::new_local((observer, listener));
    Effect::new(move || {
        if let (Some(element), Some(observer)) = (node.get(), &observing.read_value().0) {
            observer.observe(&element);
            // It may have been measured before it was attached.
            queue_microtask(move || resized.notify());
        }
    });
    on_cleanup(move || {
        if let Some(observer) = &observing.read_value().0 {
            observer.disconnect();
        }
    });
    Memo::new(move |_| {
        resized.track();
        Some(node.get()?.get_bounding_client_rect().width()).filter(|&width| width > 0.0)
    })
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

/// Scrolls the page as little as it takes to show `element`.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
