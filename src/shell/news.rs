//! What holds on every page: a new release, a new address, and what could not be kept.

use leptos::prelude::*;

use super::text::*;
use super::unsaved::unsaved;
use crate::platform::{download, events};
use crate::shared::browser::storage;
use crate::shared::model::address::{Address, Frame, Page};
use crate::shared::model::progress::Progress;
use crate::shared::model::store::Trouble;
use crate::shared::page::Visit;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::{Button, Only};

#[component]
pub fn News(visit: Visit) -> impl IntoView {
    // The page's script hears of these two, and swaps a release in when it is asked to.
    let (has_update, set_has_update) = signal(false);
    events::listen(&window(), "treblecross:update-ready", move || set_has_update.set(true));
    let (has_moved, set_has_moved) = signal(new_address().is_some());
    events::listen(&window(), "treblecross:moved", move || set_has_moved.set(true));
    let file = download::maybe_unsaved();
    view! {
        <div role="status" class="news" hidden=move || !has_update.get() && !has_moved.get()>
            <Only when=has_update>
                {UPDATE_READY}
                <Button
                    label=UPDATE
                    hook="update"
                    class="primary"
                    on_click=|| events::announce("treblecross:update")
                />
            </Only>
            <Only when=has_moved>
                <Lazy load=moved input=visit />
            </Only>
        </div>
        {move || file.read().is_some().then(|| view! { <Lazy load=unsaved input=() /> })}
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

fn new_address() -> Option<String> {
    document().document_element()?.get_attribute("data-moved")
}

lazy! {
    fn moved(visit: Visit) -> AnyView, in learn {
        let site = new_address().unwrap_or_default();
        let progress = Progress::load(&visit.store());
        let (label, to) = match progress.is_empty() {
            true => (GO_THERE, Address::from(Page::PLAY)),
            false => (GO_WITH_PROGRESS, progress.address()),
        };
        let href = site.clone() + &to.write(Frame::default());
        // A host that does not let us read its address is reached through the old one's redirect.
        let is_known = !site.ends_with("?moved");
        let place = move || is_known.then(|| MOVED_TO.with([&site]));
        view! {
            <p data-testid="moved">{MOVED} " " {place}</p>
            <a class="button primary" data-testid="go-to-new-site" href=href>{label}</a>
        }
        .into_any()
    }
}
