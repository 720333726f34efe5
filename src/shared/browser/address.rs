//! The browser's address and its history entry.

use std::sync::LazyLock;

use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use crate::platform::readers;
use crate::shared::model::address::{Address, Fragment, Frame, Theme};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub fragment: String,
    /// What the app has attached to it. A link that was just followed has nothing.
    pub state: Option<String>,
}

impl Entry {
    pub fn current() -> Self {
        let state = window().history().and_then(|history| history.state());
        Self { fragment: fragment(), state: state.ok().and_then(|state| state.as_string()) }
    }

    /// Adds it to the history, after the current entry.
    pub fn push(&self) {
        let (state, url) = (JsValue::from(self.state.as_deref()), Some(&*self.fragment));
        _ = window().history().and_then(|history| history.push_state_with_url(&state, "", url));
    }

    /// Puts it in the place of the current entry, and says whether the browser took it.
    pub fn replace(&self) -> bool {
        if *self != Self::current() {
            let state = JsValue::from(self.state.as_deref());
            _ = window().history().and_then(|history| {
                history.replace_state_with_url(&state, "", Some(&self.fragment))
            });
        }
        *self == Self::current()
    }
}

/// The frame's keys in the address, which links within the app carry on.
static FRAME: LazyLock<ArcRwSignal<Frame>> =
    LazyLock::new(|| ArcRwSignal::new(Fragment::read(&fragment()).frame));

pub fn frame() -> Frame {
    readers::leave_on_cleanup(&*FRAME);
    FRAME.get()
}

pub fn set_frame(frame: Frame) {
    FRAME.maybe_update(|current| std::mem::replace(current, frame) != frame);
}

/// Whether the page was opened as a widget alone. That holds until it is loaded again.
pub fn is_embedded() -> bool {
    FRAME.read_untracked().embedded
}

/// A link to `address` on the full site, from the current page. A widget's theme is its host's.
pub fn href(address: &Address) -> String {
    let frame = frame();
    address.write(Frame {
        embedded: false,
        theme: frame.theme.filter(|_| !frame.embedded),
        ..frame
    })
}

/// The whole of `address`, to share. It names no language or theme: the reader has their own.
pub fn shareable(address: &Address) -> String {
    site() + &address.write(Frame::default())
}

/// The whole address of the widget at `address`. It names a theme, since the page around it will
/// not follow the reader's.
pub fn embeddable(address: &Address, language: Language) -> String {
    let theme = frame().theme.or(Some(Theme::Light));
    site() + &address.write(Frame { language: Some(language), embedded: true, theme })
}

/// Follows a link to `address`, as a click would.
pub fn go_to(address: &Address) {
    _ = window().location().set_hash(&address.write(FRAME.get_untracked()));
}

/// Calls `action` at each click on a link to the current address, of which browsers say nothing.
pub fn on_link_to_here(action: impl Fn() + 'static) {
    window_event_listener(leptos::ev::click, move |event| {
        let link =
            event.target().and_then(|it| it.dyn_into::<Element>().ok()?.closest("a").ok()?);
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key());
        let leads_here = link.is_some_and(|link| {
            link.get_attribute("href") == Some(fragment()) && !link.has_attribute("target")
        });
        if is_plain && leads_here && !event.default_prevented() {
            event.prevent_default();
            action();
        }
    });
}

pub fn reload() {
    _ = window().location().reload();
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Without the query string, in which a visitor's tracking marks come.
fn site() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}
