//! Texts that outlive a visit, by key. Each starts with the version of its format, and what cannot
//! be read counts as not there.

mod backend;
mod pending;
#[cfg(test)]
pub mod tests;
mod version;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use backend::{Backend, InMemory};
use pending::{Change, Pending};
use version::{PREFIX, is_newer};

/// Why what the person does will not be there at their next visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Storage is full or blocked.
    NotSaved,
    /// Some text is of a later format, and is left alone.
    NewerRelease,
}

/// One tab's handle on a [`Backend`]. What the backend refuses is kept in memory, so storage that
/// is full or blocked costs only the keeping beyond this visit. It is stored once there is room,
/// but never over what another tab has stored since, or over a text of a later format.
#[derive(Clone, Debug)]
pub struct Store {
    backend: Arc<dyn Backend>,
    pending: Arc<Mutex<Vec<Pending>>>,
    on_change: fn(),
}

impl Store {
    pub fn new(backend: impl Backend + 'static) -> Self {
        Self { backend: Arc::new(backend), pending: Arc::default(), on_change: || () }
    }

    pub fn in_memory() -> Self {
        Self::new(InMemory::default())
    }

    /// The same store, calling `on_change` after each write.
    pub fn notifying(self, on_change: fn()) -> Self {
        Self { on_change, ..self }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let stored = self.backend.get(key);
        let mut pending = self.pending();
        pending.retain_mut(|write| write.key != key || write.rebase(stored.clone()));
        pending.iter().find(|write| write.key == key).map(|write| write.text.clone()).or(stored)
    }

    /// Stores `text`, and says whether it will outlive the visit.
    pub fn set(&self, key: &str, text: &str) -> bool {
        self.take_pending(key);
        let base = self.backend.get(key);
        self.write(Pending { key: key.into(), base, text: text.into(), changes: Vec::new() })
    }

    /// Stores what `change` makes of the text under `key`, or of an empty one. If that has to
    /// wait, the change is made again to whatever is stored by then.
    pub fn update(
        &self,
        key: &str,
        change: impl Fn(&str) -> String + Send + Sync + 'static,
    ) -> bool {
        self.apply(key, Box::new(change))
    }

    /// Removes the text under `key`, unless it is of a later format.
    pub fn remove(&self, key: &str) {
        self.take_pending(key);
        if !self.backend.get(key).is_some_and(|stored| is_newer(key, &stored)) {
            self.backend.remove(key);
        }
        self.flush();
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.backend.keys();
        for write in self.pending().iter() {
            if !keys.contains(&write.key) {
                keys.push(write.key.clone());
            }
        }
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Whether some text under `prefix` will be lost when the visit ends.
    pub fn has_refused(&self, prefix: &str) -> bool {
        self.pending().iter().any(|write| write.key.starts_with(prefix))
    }

    /// Whether a later release has written some text. It reads them all.
    pub fn holds_newer(&self) -> bool {
        let is_newer = |key: &String| self.backend.get(key).is_some_and(|it| is_newer(key, &it));
        self.keys(PREFIX).iter().any(is_newer)
    }

    /// Tries again to store what was refused.
    pub fn flush(&self) {
        self.pending()
            .retain_mut(|write| write.rebase(self.backend.get(&write.key)) && !self.put(write));
        (self.on_change)();
    }

    fn apply(&self, key: &str, change: Change) -> bool {
        let text = change(&self.get(key).unwrap_or_default());
        let mut changes = self.take_pending(key).map(|write| write.changes).unwrap_or_default();
        changes.push(change);
        self.write(Pending { key: key.into(), base: self.backend.get(key), text, changes })
    }

    fn write(&self, write: Pending) -> bool {
        let is_stored = self.put(&write);
        if is_stored {
            // There is room, perhaps also for what was refused before.
            self.flush();
        } else {
            self.pending().push(write);
            (self.on_change)();
        }
        is_stored
    }

    fn put(&self, write: &Pending) -> bool {
        write.base.as_ref() == Some(&write.text)
            || !write.would_downgrade() && self.backend.set(&write.key, &write.text)
    }

    fn take_pending(&self, key: &str) -> Option<Pending> {
        let mut pending = self.pending();
        let place = pending.iter().position(|write| write.key == key)?;
        Some(pending.remove(place))
    }

    fn pending(&self) -> MutexGuard<'_, Vec<Pending>> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
