//! The frame around the pages.

mod doors;
mod footer;
mod masthead;
mod news;
mod site;
mod stranded;
mod text;
mod unsaved;
mod visited;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::platform::{events, focus};
use crate::shared::browser::address;
use crate::shared::model::address::Page;
use crate::shared::view::{Alert, Coming, Missing, Only};
use crate::text::{InWords, language};
use doors::title;
use footer::{Footer, WidgetFooter};
use masthead::Masthead;
use news::{News, StorageNote};
use site::{Code, Site};

/// Starts the app in the page's `#app` element.
pub fn start() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        // The loader shows the message: after a panic, no more of this module can be trusted.
        events::announce("treblecross:crash");
    }));
    let root = document().get_element_by_id("app").expect("the page has an #app");
    focus::keep_within(&root);
    leptos::mount::mount_to(root.unchecked_into(), App).forget();
}

#[component]
fn App() -> impl IntoView {
    let site = Site::start();
    // The loader's own words stay until there is a page to show.
    view! { <Only when=move || site.shown.read().is_some()><Shell site /></Only> }
}

#[component]
fn Shell(site: Site) -> impl IntoView {
    let shown = Memo::new(move |_| site.shown.get().unwrap_or((Page::PLAY, Code::Coming)));
    let page = Memo::new(move |_| shown.get().0);
    Effect::new(move || {
        document().set_title(&format!("{} · Treblecross", title(page.get()).get()));
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("lang", language().code());
            _ = root.toggle_attribute_with_force("data-embedded", address::is_embedded());
            let theme = address::frame().theme.map_or("system", |theme| theme.name());
            _ = root.set_attribute("data-theme", theme);
        }
        events::announce("treblecross:shown");
    });
    let content = move || match shown.get() {
        (page, Code::Here) => untrack(|| site.view(page)),
        (_, Code::Coming) => view! { <Coming /> }.into_any(),
        (page, Code::Missing) => view! { <Missing on_retry=move || site.load(page) /> }.into_any(),
    };
    let here = Signal::derive(move || site.address(page.get()));
    let is_widget = address::is_embedded();
    view! {
        {(!is_widget).then(|| view! { <Masthead site shown=page /> })}
        <main data-page=move || page.get().name()>
            <News visit=site.visit here />
            <h1>{move || title(page.get()).get()}</h1>
            <Alert message=move || site.visit.complaint.get().words() />
            {content}
            <StorageNote visit=site.visit page />
        </main>
        {if is_widget {
            view! { <WidgetFooter to=here /> }.into_any()
        } else {
            view! { <Footer /> }.into_any()
        }}
    }
}
