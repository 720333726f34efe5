//! The offline copy of a site that has moved, or is gone, and how to take one's things along.

use leptos::prelude::*;

use super::text::*;
use crate::platform::{download, events};
use crate::shared::model::address::{Address, Frame, Page};
use crate::shared::model::progress::{Backup, Progress};
use crate::shared::page::Visit;
use crate::shared::view::Button;

lazy! {
    pub fn stranded(visit: Visit) -> AnyView, in learn {
        match events::fact("data-moved") {
            Some(site) => view! { <Moved visit site /> }.into_any(),
            None => view! { <Gone visit /> }.into_any(),
        }
    }
}

#[component]
fn Moved(visit: Visit, site: String) -> impl IntoView {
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
        <p data-testid="moved">{MOVED} " " {TAKE_ALONG} " " {place}</p>
        <SaveBackup visit />
        <a class="button primary" data-testid="go-to-new-site" href=href>{label}</a>
    }
}

#[component]
fn Gone(visit: Visit) -> impl IntoView {
    view! {
        <p data-testid="gone">{GONE} " " {TAKE_ALONG}</p>
        <SaveBackup visit />
        <Button
            label=REMOVE_COPY
            hook="remove-copy"
            class="link"
            on_click=|| events::announce("treblecross:remove-copy")
        />
    }
}

#[component]
fn SaveBackup(visit: Visit) -> impl IntoView {
    let save = move || _ = download::save(Backup::FILE_NAME, Backup::load(&visit.store()).write());
    view! { <Button label=SAVE_BACKUP hook="take-along" on_click=save /> }
}
