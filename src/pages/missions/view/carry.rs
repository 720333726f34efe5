//! Taking one's progress to another browser.

use leptos::html::Div;
use leptos::prelude::*;

use super::qr::qr_code;
use super::text::*;
use crate::platform::layout;
use crate::shared::browser::{address, storage};
use crate::shared::model::progress::Progress;
use crate::shared::model::store::Store;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::training::text::COPY_LINK;
use crate::shared::view::{Button, Card, CopyButton, Only};

#[component]
pub fn Carry(store: StoredValue<Store>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Card title=YOUR_PROGRESS>
            <p class="note">{KEPT_HERE}</p>
            <Button label=CARRY hook="carry-progress" expanded=is_open on_click=move || is_open.set(true) />
            <Only when=is_open>
                <ProgressLink store />
            </Only>
        </Card>
    }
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
