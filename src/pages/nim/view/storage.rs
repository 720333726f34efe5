//! Keeping the values between visits, and clearing them.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Explorer;
use super::database::{self, Backup, Wait};
use super::text::*;
use crate::pages::nim::model::{Explorer as Model, Inventory, StorageState};
use crate::platform::events;
use crate::shared::view::{Button, Only, Spoken};
use crate::text::grouped;

/// A write that fails is tried again this often, on a new connection.
const RETRIES: u32 = 2;

#[derive(Clone, Copy)]
pub struct Storage {
    model: RwSignal<Model>,
    /// Whether a write is waiting for its turn. It will take in whatever is computed until then.
    is_queued: StoredValue<bool>,
    /// What was cleared in this visit.
    backup: RwSignal<Option<Backup>, LocalStorage>,
}

impl Storage {
    pub fn new(model: RwSignal<Model>) -> Self {
        let much_to_lose =
            Memo::new(move |before| before == Some(&true) || model.read().has_much_to_lose());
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
            let mut wrote = false;
            let missing = |stored: &Inventory| {
                self.is_queued.set_value(false);
                let model = self.model.read_untracked();
                let records = model.to_store(stored);
                wrote = !records.is_empty();
                records.into_iter().map(|(index, values)| (index, values.to_vec())).collect()
            };
            let stored = database::fill(missing).await;
            self.is_queued.set_value(false);
            if stored.is_none() && retries > 0 {
                return self.save_or_retry(retries - 1);
            }
            // It goes on until it has seen for itself that nothing is missing.
            let goes_on = wrote && stored.is_some();
            self.model.write().saw(stored);
            if goes_on {
                self.save();
            }
        });
    }

    async fn clear(self) {
        let cleared = database::clear().await;
        self.model.write().cleared(cleared.is_some());
        let mut backup = self.backup.write();
        *backup = backup.take().into_iter().chain(cleared).max_by_key(|backup| backup.farthest);
    }

    async fn restore(self) {
        let Some(backup) = self.backup.get_untracked() else { return };
        let stored = database::restore(&backup).await;
        self.model.write().saw(stored);
    }
}

#[component]
pub fn StoredValues(explorer: Explorer) -> impl IntoView {
    let (model, storage) = (explorer.model, explorer.state.storage);
    // Another tab may have cleared the values, or added to them.
    events::listen(&window(), "focus", move || {
        if matches!(
            model.read_untracked().keeping(),
            StorageState::Stored(_) | StorageState::Cleared
        ) {
            spawn_local(async move {
                let stored = database::survey(Wait::Briefly).await;
                model.write().saw(stored);
            });
        }
    });
    let note = Memo::new(move |_| match model.read().keeping() {
        StorageState::Stored(_) if model.read().is_surveying() => SURVEYING.get(),
        StorageState::Stored(stored) if stored.unbroken() == 0 => NONE_KEPT.get(),
        StorageState::Stored(_) if explorer.is_running() => BEING_KEPT.get(),
        StorageState::Stored(stored) => KEPT.with([&grouped(&stored.unbroken())]),
        StorageState::Refused => NOT_KEPT.get(),
        StorageState::Clearing => CLEARING.get(),
        StorageState::Cleared => CLEARED.get(),
    });
    let farthest = Memo::new(move |_| match model.read().keeping() {
        StorageState::Stored(stored) => Some(stored.farthest()),
        StorageState::Clearing | StorageState::Cleared => Some(0),
        StorageState::Refused => None,
    });
    let can_undo = move || {
        let cleared = storage.backup.read().as_ref().map_or(0, |backup| backup.farthest);
        cleared > farthest.get().unwrap_or(0)
    };
    let clear = move || {
        explorer.update(Model::clear);
        spawn_local(storage.clear());
    };
    view! {
        <div class="row">
            <Button label=CLEAR hook="clear-values" disabled=move || farthest.get() == Some(0) on_click=clear />
            <Only when=can_undo>
                <Button label=UNDO_CLEAR hook="undo-clear" class="primary" on_click=move || spawn_local(storage.restore()) />
            </Only>
        </div>
        <Spoken class="note" hook="storage-note" text=note />
    }
}
