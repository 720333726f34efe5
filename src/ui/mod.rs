//! The pages, and all else that knows the browser or a human language.
//!
//! The formats that outlive a visit, [`link`] and [`storage`], are public so that they can be
//! tested on the host.

mod address;
mod board;
mod browser;
mod duel;
mod learn;
pub mod link;
mod live;
mod markup;
mod nim;
mod nim_sum;
mod play;
mod problem;
mod routing;
mod shell;
pub mod storage;
mod table;
mod text;
mod widgets;
mod worker;

pub use text::Language;

/// Starts the app in the page's `#app` element.
pub fn start() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        // The loader shows the message: after a panic, no more of this module can be trusted.
        browser::announce("treblecross:crash");
    }));
    let root = browser::find("#app").expect("the page has an #app");
    leptos::mount::mount_to(root, shell::App).forget();
}
