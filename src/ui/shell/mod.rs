//! The frame around the pages.

mod doors;
mod site;

use leptos::prelude::*;

use super::components::lazy::{Coming, Missing};
use super::components::{Alert, Button, Link, Show};
use super::platform::{address, events};
use super::text::common::*;
use super::text::{self, InWords, Text};
use crate::model::address::{Address, Page};
use crate::model::language::Language;
use site::{Code, Site};

const MENU: [(Page, Text); 5] = [
    (Page::Play, PLAY),
    (Page::Missions, MISSIONS),
    (Page::Learn, LEARN),
    (Page::Table, TABLE),
    (Page::Nim, OPEN_PROBLEM),
];

fn title(page: Page) -> Text {
    match page {
        Page::Play => PLAY_TITLE,
        Page::Missions => MISSIONS_TITLE,
        Page::Puzzle => PUZZLE_TITLE,
        Page::Learn => LEARN_TITLE,
        Page::Table => TABLE_TITLE,
        Page::Nim => NIM_TITLE,
        Page::Judge => JUDGE_TITLE,
    }
}

#[component]
pub fn App() -> impl IntoView {
    let site = Site::start();
    // The loader's own words stay until there is a page to show.
    view! { <Show when=move || site.shown.read().is_some()><Shell site /></Show> }
}

#[component]
fn Shell(site: Site) -> impl IntoView {
    let shown = Memo::new(move |_| site.shown.get().unwrap_or((Page::Play, Code::Coming)));
    let page = Memo::new(move |_| shown.get().0);
    Effect::new(move || {
        document().set_title(&format!("{} · Treblecross", title(page.get()).get()));
        if let Some(root) = document().document_element() {
            _ = root.set_attribute("lang", text::language().code());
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
    view! {
        <Show when=|| !address::is_embedded()>
            <Masthead site shown=page />
        </Show>
        <main data-page=move || page.get().name()>
            <UpdateOffer />
            <h1>{move || title(page.get()).get()}</h1>
            <Alert message=move || site.visit.complaint.get().words() />
            {content}
        </main>
        <Show when=address::is_embedded fallback=Footer>
            <footer>
                <Link to=move || site.address(page.get()) hook="full-site">
                    {FULL_SITE}
                </Link>
            </footer>
        </Show>
    }
}

#[component]
fn Masthead(site: Site, shown: Memo<Page>) -> impl IntoView {
    let menu_item = move |(page, name): (Page, Text)| {
        let is_current = move || {
            let shown = shown.get();
            shown == page || (shown, page) == (Page::Puzzle, Page::Missions)
        };
        view! {
            <a
                data-nav=page.name()
                href=move || address::href(&site.visit.way_back.run(page))
                aria-current=move || if is_current() { "page" } else { "false" }
            >
                {name}
            </a>
        }
    };
    let language_item = move |language: Language| {
        view! {
            <button
                type="button"
                lang=language.code()
                aria-label=format!("{}, {}", language.code(), language.name())
                aria-pressed=move || (text::language() == language).to_string()
                on:click=move |_| site.choose(language)
            >
                {language.code()}
            </button>
        }
    };
    view! {
        <header class="masthead">
            <p class="brand">"Treblecross" <span>"0.007"</span></p>
            <nav aria-label=PAGES>{MENU.into_iter().map(menu_item).collect_view()}</nav>
            <div class="languages">
                {Language::ALL.into_iter().map(language_item).collect_view()}
            </div>
        </header>
    }
}

#[component]
fn Footer() -> impl IntoView {
    view! {
        <footer>
            <p class="row">
                <Link to=Address::from(Page::Puzzle)>{DAILY_PUZZLE}</Link>
                <Link to=Address::from(Page::Judge)>{JUDGE_LINK}</Link>
            </p>
            <p>{FOOTER}</p>
        </footer>
    }
}

/// The loader says when a new release is waiting, and swaps it in when asked.
#[component]
fn UpdateOffer() -> impl IntoView {
    let (waiting, set_waiting) = signal(false);
    events::listen(&window(), "treblecross:update-ready", move || set_waiting.set(true));
    view! {
        <div role="status" class="update" hidden=move || !waiting.get()>
            <Show when=move || waiting.get()>
                {UPDATE_READY}
                <Button
                    label=UPDATE
                    hook="update"
                    class="primary"
                    on_click=|| events::announce("treblecross:update")
                />
            </Show>
        </div>
    }
}
