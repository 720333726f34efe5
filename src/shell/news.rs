//! What holds on every page: a new release, a site that has moved or gone, and what was not kept.

use leptos::prelude::*;

use super::stranded::stranded;
use super::text::*;
use super::unsaved::ways_round;
use crate::platform::{download, events};
use crate::shared::browser::{address, storage};
use crate::shared::model::address::{Address, Page};
use crate::shared::model::store::Trouble;
use crate::shared::page::Visit;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::{Button, Only};

#[component]
pub fn News(visit: Visit, here: Signal<Address>) -> impl IntoView {
    // The page's script hears of these, and swaps a release in when it is asked to.
    let (has_update, set_has_update) = signal(false);
    events::listen(&window(), "treblecross:update-ready", move || set_has_update.set(true));
    let news = Trigger::new();
    events::listen(&window(), "treblecross:news", move || news.notify());
    let is_stranded = move || {
        news.track();
        // A widget cannot reach what the person has stored.
        !address::is_embedded() && events::fact("data-host").is_some_and(|host| host != "there")
    };
    let file = download::maybe_unsaved();
    let is_hindered = move || {
        news.track();
        file.read().is_some() || events::fact("data-unopened").is_some()
    };
    view! {
        <div role="status" class="news" hidden=move || !has_update.get() && !is_stranded()>
            <Only when=has_update>
                {UPDATE_READY}
                <Button
                    label=UPDATE
                    hook="update"
                    class="primary"
                    on_click=|| events::announce("treblecross:update")
                />
            </Only>
            <Only when=is_stranded>
                <Lazy load=stranded input=visit />
            </Only>
        </div>
        {move || is_hindered().then(|| view! { <Lazy load=ways_round input=here /> })}
    }
}

/// Says why what the person does is not being kept.
#[component]
pub fn StorageNote(visit: Visit, page: Memo<Page>) -> impl IntoView {
    let trouble = storage::trouble(visit.store());
    let words = move || match trouble.get() {
        Some(Trouble::NotSaved) => NOT_SAVED.get(),
        Some(Trouble::NewerRelease) => NEWER_RELEASE.get(),
        None => String::new(),
    };
    // The explorer has that hook for its values.
    let hook = move || if page.get() == Page::NIM { "progress-note" } else { "storage-note" };
    view! { <p role="status" class="not-kept no-print" data-testid=hook prop:textContent=words></p> }
}
