//! The name, the menu and the languages.

use leptos::prelude::*;

use super::doors;
use super::site::Site;
use super::text::*;
use crate::shared::browser::address;
use crate::shared::model::address::Page;
use crate::text::{Language, Text, language as current_language};

#[component]
pub fn Masthead(site: Site, shown: Memo<Page>) -> impl IntoView {
    let menu_item = move |(page, name): (Page, Text)| {
        view! {
            <a
                data-nav=page.name()
                href=move || address::href(&site.visit.way_back.run(page))
                aria-current=move || if shown.get() == page { "page" } else { "false" }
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
                aria-pressed=move || (current_language() == language).to_string()
                on:click=move |_| site.choose(language)
            >
                {language.code()}
            </button>
        }
    };
    view! {
        <header class="masthead">
            <p class="brand" translate="no">"Treblecross" <span>"0.007"</span></p>
            <nav aria-label=PAGES>{doors::links(true).map(menu_item).collect_view()}</nav>
            <div class="languages" translate="no">
                {Language::ALL.into_iter().map(language_item).collect_view()}
            </div>
        </header>
    }
}
