//! The pages, and all else that knows Leptos, the browser or a human language.

#[macro_use]
mod text;
#[macro_use]
mod components;

pub mod link;
mod page;
mod pages;
mod platform;
mod shell;
pub mod storage;

use leptos::prelude::document;
use wasm_bindgen::JsCast;

pub use crate::model::language::Language;

/// Starts the app in the page's `#app` element.
pub fn start() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        // The loader shows the message: after a panic, no more of this module can be trusted.
        platform::events::announce("treblecross:crash");
    }));
    let root = document().get_element_by_id("app").expect("the page has an #app");
    platform::focus::keep_within(&root);
    leptos::mount::mount_to(root.unchecked_into(), shell::App).forget();
}
