//! Where a store's texts lie.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Where the texts lie: `localStorage`, or memory. Other tabs may change it at any moment.
pub trait Backend: Debug + Send + Sync {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores `text`, and says whether that worked.
    fn set(&self, key: &str, text: &str) -> bool;
    /// Removes the text under `key`.
    fn remove(&self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// Texts that last as long as the program. Clones share them, as tabs share `localStorage`.
#[derive(Clone, Debug, Default)]
pub struct InMemory(Arc<Mutex<BTreeMap<String, String>>>);

impl InMemory {
    fn texts(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Backend for InMemory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.texts().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.texts().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts().keys().cloned().collect()
    }
}
