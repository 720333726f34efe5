//! The foot of the site, and of a widget.

use leptos::prelude::*;

use super::doors;
use super::text::*;
use crate::shared::model::address::{Address, Page};
use crate::shared::view::Link;
use crate::text::Text;

#[component]
pub fn Footer() -> impl IntoView {
    let links = [(Page::PUZZLE, DAILY_PUZZLE)].into_iter().chain(doors::links(false));
    let link = |(page, name): (Page, Text)| view! { <Link to=Address::from(page)>{name}</Link> };
    view! {
        <footer>
            <p class="row">{links.map(link).collect_view()}</p>
            <p>{FOOTER}</p>
            <p class="offline-ready" data-testid="offline-ready">{OFFLINE_READY}</p>
            <p class="offline-not-ready" data-testid="offline-not-ready">{OFFLINE_NOT_READY}</p>
            <p>{CREDIT} " " <cite translate="no">"Winning Ways"</cite> "."</p>
        </footer>
    }
}

#[component]
pub fn WidgetFooter(to: Signal<Address>) -> impl IntoView {
    view! {
        <p class="more-below" data-testid="more-below" aria-hidden="true">{MORE_BELOW}</p>
        <footer>
            <Link to hook="full-site">{FULL_SITE}</Link>
        </footer>
    }
}
