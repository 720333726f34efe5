//! A write that waits for room.

use std::fmt;

use super::version::{is_newer, version};

pub(super) type Change = Box<dyn Fn(&str) -> String + Send + Sync>;

/// A write that has not reached the backend.
pub(super) struct Pending {
    pub key: String,
    /// What the backend held when `text` was made.
    pub base: Option<String>,
    pub text: String,
    /// What makes `text` of `base`. Without any, `text` is good only while `base` is stored.
    pub changes: Vec<Change>,
}

impl Pending {
    /// Takes in what another tab has stored meanwhile, and says whether anything is left to write.
    pub fn rebase(&mut self, stored: Option<String>) -> bool {
        if stored == self.base {
            return true;
        }
        let start = stored.clone().unwrap_or_default();
        self.text = self.changes.iter().fold(start, |text, change| change(&text));
        self.base = stored;
        !self.changes.is_empty()
    }

    /// Whether it would replace a text of a later format.
    pub fn would_downgrade(&self) -> bool {
        let is_later = |base| is_newer(&self.key, base) && version(base) > version(&self.text);
        self.base.as_deref().is_some_and(is_later)
    }
}

impl fmt::Debug for Pending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.key)
    }
}
