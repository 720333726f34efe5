//! Keeping the keyboard's place when the control that has it is removed or disabled.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Function, JSON};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement};

#[wasm_bindgen]
extern "C" {
    type MutationObserver;

    #[wasm_bindgen(constructor)]
    fn new(callback: &Function) -> MutationObserver;

    #[wasm_bindgen(method)]
    fn observe(this: &MutationObserver, target: &Element, options: &JsValue);
}

/// From now on, the focus that a control in `root` loses that way goes to what stood around it.
pub fn keep_within(root: &Element) {
    // The element that was focused last, and its ancestors.
    let line = Rc::new(RefCell::new(Vec::<Element>::new()));

    let noted = line.clone();
    let note = Closure::<dyn Fn()>::new(move || {
        noted.replace(
            std::iter::successors(document().active_element(), |element| element.parent_element())
                .collect(),
        );
    });
    _ = root.add_event_listener_with_callback("focusin", note.into_js_value().unchecked_ref());

    let rescue = Closure::<dyn Fn()>::new(move || {
        let successor = successor(&line.borrow());
        if let Some(successor) = successor {
            if successor.tab_index() < 0 {
                successor.set_tab_index(-1);
            }
            focus(&successor);
        }
    });
    let options = r#"{"subtree":true,"childList":true,"attributeFilter":["disabled","hidden"]}"#;
    MutationObserver::new(rescue.into_js_value().unchecked_ref())
        .observe(root, &JSON::parse(options).unwrap_throw());
}

/// Focuses `element` where it is, without scrolling.
pub fn focus(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// The nearest ancestor that can take the focus, if the focused element can no longer hold it.
fn successor(line: &[Element]) -> Option<HtmlElement> {
    let is_usable = |element: &&Element| {
        element.is_connected() && matches!(element.closest(":disabled, [hidden]"), Ok(None))
    };
    if is_usable(&line.first()?) {
        return None;
    }
    let active = document().active_element()?;
    let is_adrift = active == line[0] || active.tag_name() == "BODY";
    line.iter().find(is_usable).filter(|_| is_adrift)?.clone().dyn_into().ok()
}
