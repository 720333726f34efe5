//! Keeping the values between visits, and clearing them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Explorer;
use super::database::{self, Backup};
use super::text::*;
use crate::pages::nim::model::{Explorer as Model, Inventory, StorageState, Study};
use crate::platform::events;
use crate::shared::view::{Button, Only, Spoken};
use crate::text::grouped;

/// A write that fails is tried again this often, on a new connection.
const RETRIES: u32 = 2;

#[derive(Clone, Copy)]
pub struct Saver {
    model: RwSignal<Model>,
    /// Whether a write is waiting for its turn. It will take in whatever is computed until then.
    is_queued: StoredValue<bool>,
    /// What was cleared in this visit.
    backup: RwSignal<Option<Backup>, LocalStorage>,
}

impl Saver {
    pub fn new(model: RwSignal<Model>) -> Self {
        let much_to_lose = Memo::new(move |before| {
            before == Some(&true) || model.read().study().storage.has_much_to_lose()
        });
        Effect::new(move || {
            if much_to_lose.get() {
                spawn_local(crate::shared::browser::storage::ask_to_persist());
            }
        });
        Self { model, is_queued: StoredValue::new(false), backup: RwSignal::new_local(None) }
    }

    /// Writes all the values that the database lacks.
    pub fn save(self) {
        self.save_or_retry(RETRIES);
    }

    fn save_or_retry(self, retries: u32) {
        if self.is_queued.get_value() {
            return;
        }
        self.is_queued.set_value(true);
        spawn_local(async move {
            let missing = move |stored: &Inventory| {
                self.is_queued.set_value(false);
                self.missing(stored)
            };
            let stored = database::fill(missing).await;
            self.is_queued.set_value(false);
            if stored.is_none() && retries > 0 {
                return self.save_or_retry(retries - 1);
            }
            let goes_on = stored.as_ref().is_some_and(|stored| !self.missing(stored).is_empty());
            self.saw(stored);
            if goes_on {
                self.save();
            }
        });
    }

    fn missing(self, stored: &Inventory) -> Vec<(usize, Vec<u16>)> {
        let model = self.model.read_untracked();
        model.study_of(None).map_or(vec![], |it| it.storage.to_write(stored, it.sequence().all()))
    }

    fn saw(self, stored: Option<Inventory>) {
        self.model.write().tell(None, |study| study.storage.saw(stored));
    }

    async fn clear(self) {
        let cleared = database::clear().await;
        self.model.write().tell(None, |study| study.storage.cleared(cleared.is_some()));
        let mut backup = self.backup.write();
        *backup = backup.take().into_iter().chain(cleared).max_by_key(|backup| backup.farthest);
    }

    async fn restore(self) {
        let Some(backup) = self.backup.get_untracked() else { return };
        let stored = database::restore(backup).await;
        self.saw(stored);
    }
}

#[component]
pub fn StoredValues(explorer: Explorer) -> impl IntoView {
    let (model, saver) = (explorer.model, explorer.state.saver);
    // Another tab may have cleared the values, or added to them.
    events::listen(&window(), "focus", move || {
        if matches!(
            model.read_untracked().study().storage.state,
            StorageState::Stored(_) | StorageState::Cleared
        ) {
            spawn_local(async move {
                let stored = database::survey(database::BRIEFLY).await;
                saver.saw(stored);
            });
        }
    });
    let note = Memo::new(move |_| match &model.read().study().storage.state {
        StorageState::Unknown => SURVEYING.get(),
        StorageState::Stored(stored) if stored.unbroken() == 0 => NONE_KEPT.get(),
        StorageState::Stored(_) if explorer.is_running() => BEING_KEPT.get(),
        StorageState::Stored(stored) => KEPT.with([&grouped(&stored.unbroken())]),
        StorageState::Refused => NOT_KEPT.get(),
        StorageState::Clearing => CLEARING.get(),
        StorageState::Cleared => CLEARED.get(),
    });
    let farthest = Memo::new(move |_| match &model.read().study().storage.state {
        StorageState::Stored(stored) => Some(stored.farthest()),
        StorageState::Clearing | StorageState::Cleared => Some(0),
        StorageState::Unknown | StorageState::Refused => None,
    });
    let can_undo = move || {
        let cleared = saver.backup.read().as_ref().map_or(0, |backup| backup.farthest);
        cleared > farthest.get().unwrap_or(0)
    };
    let clear = move || {
        explorer.change(Study::clear);
        spawn_local(saver.clear());
    };
    view! {
        <div class="row">
            <Button label=CLEAR hook="clear-values" disabled=move || farthest.get() == Some(0) on_click=clear />
            <Only when=can_undo>
                <Button label=UNDO_CLEAR hook="undo-clear" class="primary" on_click=move || spawn_local(saver.restore()) />
            </Only>
        </div>
        <Spoken class="note" hook="storage-note" text=note />
    }
}
