//! Keeping the values between visits, and clearing them.

use engine::nim::octal::Octal;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Explorer;
use super::database::{self, Backup};
use super::text::*;
use crate::pages::nim::model::{Explorer as Model, Inventory, StorageState, Study};
use crate::platform::events;
use crate::shared::view::{Button, Only, Spoken};

/// A write that fails is tried again this often, on a new connection.
const RETRIES: u32 = 2;

#[derive(Clone, Copy)]
pub struct Saver {
    model: RwSignal<Model>,
    /// The games whose write is waiting for its turn. It will take in whatever is computed until then.
    queued: StoredValue<Vec<Option<Octal>>>,
    /// What was cleared last in this visit.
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
        Self { model, queued: StoredValue::default(), backup: RwSignal::new_local(None) }
    }

    /// Writes all the values of `game` that the database lacks.
    pub fn save(self, game: Option<Octal>) {
        self.save_or_retry(game, RETRIES);
    }

    fn save_or_retry(self, game: Option<Octal>, retries: u32) {
        if self.queued.read_value().contains(&game) {
            return;
        }
        self.queued.write_value().push(game);
        let dequeue = move || self.queued.write_value().retain(|&other| other != game);
        spawn_local(async move {
            let missing = move |stored: &Inventory| {
                dequeue();
                self.missing(game, stored)
            };
            let stored = database::fill(game, missing).await;
            dequeue();
            if stored.is_none() && retries > 0 {
                return self.save_or_retry(game, retries - 1);
            }
            let goes_on =
                stored.as_ref().is_some_and(|stored| !self.missing(game, stored).is_empty());
            self.saw(game, stored);
            if goes_on {
                self.save(game);
            }
        });
    }

    fn missing(self, game: Option<Octal>, stored: &Inventory) -> Vec<(usize, Vec<u16>)> {
        let model = self.model.read_untracked();
        model.study_of(game).map_or(vec![], |it| it.storage.to_write(stored, it.sequence().all()))
    }

    fn saw(self, game: Option<Octal>, stored: Option<Inventory>) {
        self.model.write().tell(game, |study| study.storage.saw(stored));
    }

    async fn clear(self, game: Option<Octal>) {
        let cleared = database::clear(game).await;
        self.model.write().tell(game, |study| study.storage.cleared(cleared.is_some()));
        let mut backup = self.backup.write();
        let earlier = backup.take().filter(|earlier| earlier.game == game);
        *backup = earlier.into_iter().chain(cleared).max_by_key(|backup| backup.farthest);
    }

    async fn restore(self) {
        let Some(backup) = self.backup.get_untracked() else { return };
        self.saw(backup.game, database::restore(backup).await);
    }
}

#[component]
pub fn StoredValues(explorer: Explorer) -> impl IntoView {
    let (model, saver) = (explorer.model, explorer.state.saver);
    let game = move || explorer.game.get_untracked();
    // Another tab may have cleared the values, or added to them.
    events::listen(&window(), "focus", move || {
        if matches!(
            model.read_untracked().study().storage.state,
            StorageState::Stored(_) | StorageState::Cleared
        ) {
            let game = game();
            spawn_local(
                async move { saver.saw(game, database::survey(game, database::BRIEFLY).await) },
            );
        }
    });
    let note = Memo::new(move |_| match &model.read().study().storage.state {
        StorageState::Unknown => SURVEYING.get(),
        StorageState::Stored(stored) if stored.unbroken() == 0 => NONE_KEPT.get(),
        StorageState::Stored(_) if explorer.is_running() => BEING_KEPT.get(),
        StorageState::Stored(stored) => {
            KEPT.with([&place(explorer.numbering.get(), stored.unbroken())])
        }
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
        let backup = saver.backup.read();
        let cleared =
            backup.as_ref().filter(|it| it.game == explorer.game.get()).map_or(0, |it| it.farthest);
        cleared > farthest.get().unwrap_or(0)
    };
    let clear = move || {
        explorer.change(Study::clear);
        spawn_local(saver.clear(game()));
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
