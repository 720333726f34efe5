//! Where a store's texts lie.

use std::fmt::Debug;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Where the texts lie: `localStorage`, or memory. Other tabs may change it at any moment.
pub trait Backend: Debug + Send + Sync {
    fn get(&self, key: &str) -> Option<String>;
    /// Stores `text`, and says whether that worked.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Texts that last as long as the program. Clones share them, as tabs share `localStorage`.
#[derive(Clone, Debug, Default)]
pub struct InMemory(Arc<Mutex<Vec<(String, String)>>>);

impl InMemory {
    fn texts(&self) -> MutexGuard<'_, Vec<(String, String)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

// A list in the order of its keys, since a map would add 3 KB to the first download.
impl Backend for InMemory {
    fn get(&self, key: &str) -> Option<String> {
        self.texts().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let mut texts = self.texts();
        texts.retain(|entry| entry.0 != key);
        let place = texts.partition_point(|entry| entry.0.as_str() < key);
        texts.insert(place, (key.into(), text.into()));
        true
    }

    fn remove(&self, key: &str) {
        self.texts().retain(|entry| entry.0 != key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts().iter().map(|entry| entry.0.clone()).collect()
    }
}
