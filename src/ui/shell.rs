//! The frame around the pages.

use leptos::prelude::*;

use super::learn::LearnPage;
use super::link::Page;
use super::live::{dynamic, each, effect, live, on, when};
use super::nim::NimPage;
use super::play::PlayPage;
use super::routing::Site;
use super::table::TablePage;
use super::text::Text;
use super::text::common::*;
use super::widgets::{Alert, Button};
use super::{Language, address, browser};

/// Each page's name in the menu, and its title.
const NAMES: [(Text, Text); Page::ALL.len()] =
    [(PLAY, PLAY_TITLE), (TABLE, TABLE_TITLE), (NIM, NIM_TITLE), (LEARN, LEARN_TITLE)];

#[component]
pub fn App() -> impl IntoView {
    let site = Site::start();
    let title = move || NAMES[site.page.get() as usize].1.get();
    effect(move || {
        document().set_title(&format!("{} · Treblecross", title()));
        browser::find("html").expect("a root element").set_lang(Language::current().code());
    });
    let page = move || match site.page.get() {
        Page::Play => view! { <PlayPage play=site.play /> }.into_any(),
        Page::Table => view! { <TablePage table=site.table /> }.into_any(),
        Page::Nim => view! { <NimPage explorer=site.explorer /> }.into_any(),
        Page::Learn => view! { <LearnPage /> }.into_any(),
    };
    view! {
        <header class="masthead">
            <p class="brand">"Treblecross" <span>"0.007"</span></p>
            <nav aria-label=PAGES.live()>{each(Page::ALL, |page| menu_item(site, page).into_any())}</nav>
            <div class="languages">{each(Language::ALL, |language| language_item(site, language).into_any())}</div>
        </header>
        <main data-page=live(move || site.page.get().name().into())>
            <UpdateOffer />
            <h1>{live(title)}</h1>
            <Alert problem=site.complaint />
            {dynamic(page)}
        </main>
        <footer>{FOOTER.live()}</footer>
    }
}

fn menu_item(site: Site, page: Page) -> impl IntoView {
    view! {
        <a
            data-nav=page.name()
            href=live(move || address::href(&site.route(page)))
            aria-current=live(move || if site.page.get() == page { "page" } else { "false" }.into())
        >
            {NAMES[page as usize].0.live()}
        </a>
    }
}

fn language_item(site: Site, language: Language) -> impl IntoView {
    view! {
        <button
            type="button"
            lang=language.code()
            aria-label=format!("{}, {}", language.code(), language.name())
            aria-pressed=live(move || (Language::current() == language).to_string())
            on:click=on(move |_| site.choose_language(language))
        >
            {language.code()}
        </button>
    }
}

/// The loader says when a new release is waiting, and swaps it in when asked.
#[component]
fn UpdateOffer() -> impl IntoView {
    let waiting = RwSignal::new(false);
    browser::listen(
        window().into(),
        "treblecross:update-ready",
        Box::new(move || waiting.set(true)),
    );
    let offer = || {
        view! {
            <p class="update">
                {UPDATE_READY.live()}
                <Button label=UPDATE hook="update" class="primary" press=|| browser::announce("treblecross:update") />
            </p>
        }
    };
    view! { <div role="status">{when(move || waiting.get(), move || offer().into_any())}</div> }
}
