//! Taking one's progress to another browser.

use leptos::html::Div;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::qr::qr_code;
use super::text::*;
use super::{Missions, Offer};
use crate::platform::{download, layout};
use crate::shared::browser::{address, storage};
use crate::shared::model::progress::{Backup, BadProgress, MOST_BACKUP_BYTES, Progress};
use crate::shared::model::store::Store;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::training::text::COPY_LINK;
use crate::shared::view::{Button, Card, CopyButton, Only};

#[component]
pub fn Carry(missions: Missions) -> impl IntoView {
    let (Missions { store, offer, .. }, is_open) = (missions, RwSignal::new(false));
    let save = move || download::save(Backup::FILE_NAME, Backup::load(&store.read_value()).write());
    let choose = move |event| {
        let chooser = event_target::<HtmlInputElement>(&event);
        let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return };
        // So that choosing the same file again is a change.
        chooser.set_value("");
        spawn_local(async move {
            offer.set(Offer::File(file.name(), read(file.into()).await.map(Box::new)));
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
    };
    view! {
        <Card title=YOUR_PROGRESS>
            <p class="note">{KEPT_HERE}</p>
            <Button label=CARRY hook="carry-progress" expanded=is_open on_click=move || is_open.set(true) />
            <Only when=is_open>
                <ProgressLink store />
            </Only>
            <p class="note">{BACKUP_HOLDS}</p>
            <div class="row">
                <Button label=SAVE_BACKUP hook="save-backup" on_click=move || _ = save() />
                <label class="button file">
                    {OPEN_BACKUP}
                    <input type="file" data-testid="backup-file" on:change=choose />
                </label>
            </div>
        </Card>
    }
}

async fn read(file: gloo_file::File) -> Result<Backup, BadProgress> {
    if file.size() > MOST_BACKUP_BYTES as u64 {
        return Err(BadProgress::TooMuch);
    }
    Backup::read(&gloo_file::futures::read_as_text(&file).await.or(Err(BadProgress::Damaged))?)
}

#[component]
fn ProgressLink(store: StoredValue<Store>) -> impl IntoView {
    let link = Memo::new(move |_| {
        storage::track();
        address::shareable(&Progress::load(&store.read_value()).address())
    });
    let panel = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(panel) = panel.get() {
            layout::bring_into_view(&panel);
        }
    });
    view! {
        <div node_ref=panel class="carried">
            <div class="qr-frame">
                <Lazy load=qr_code input=link />
            </div>
            <CopyButton label=COPY_LINK hook="progress-link" text=link is_link=true class="primary" />
            <p class="note">{CARRY_HOW}</p>
        </div>
    }
}
