//! `localStorage`, as the model's [`Store`].

use std::sync::LazyLock;

use leptos::prelude::*;
use web_sys::Storage;

use crate::platform::events;
use crate::shared::model::store::{Backend, Store, Trouble};

static CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

#[derive(Debug)]
struct Local;

pub fn local() -> Store {
    let store = Store::new(Local).notifying(|| CHANGED.notify());
    // Moments at which there may be room again, and the last chance.
    for event in ["storage", "hashchange", "pagehide"] {
        let store = store.clone();
        events::listen(&window(), event, move || store.flush());
    }
    store
}

/// Makes the running memo or view follow what this tab and others store.
pub fn track() {
    CHANGED.track();
}

/// Why progress is not being kept, if it is not.
pub fn trouble(store: Store) -> Memo<Option<Trouble>> {
    // Only another tab can bring a later format, and looking for one reads every text.
    let holds_newer = RwSignal::new(store.holds_newer());
    let shared = store.clone();
    events::listen(&window(), "storage", move || holds_newer.set(shared.holds_newer()));
    Memo::new(move |_| {
        track();
        match holds_newer.get() {
            true => Some(Trouble::NewerRelease),
            false => store.has_refused("").then_some(Trouble::NotSaved),
        }
    })
}

/// Asks the browser not to delete the site's data to make room. It may ask the person, or refuse.
pub async fn ask_to_persist() {
    // There is no such manager on a page that is not served securely.
    if let Ok(asked) = window().navigator().storage().persist() {
        _ = wasm_bindgen_futures::JsFuture::from(asked).await;
    }
}

/// Even asking for it throws where it is blocked.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Backend for Local {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|i| storage.key(i).ok()?).collect()
    }
}
