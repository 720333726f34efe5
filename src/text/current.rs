//! The language in use, for every text to follow.

use std::sync::OnceLock;

use leptos::prelude::*;

use crate::platform::readers;
use crate::text::Language;

// Not a context: texts are also read in listeners and tasks, which have no owner.
static CURRENT: OnceLock<ArcMemo<Language>> = OnceLock::new();

/// Makes every text follow `choice`.
pub fn follow(choice: impl Fn() -> Language + Send + Sync + 'static) {
    _ = CURRENT.set(ArcMemo::new(move |_| choice()));
}

/// The language to speak.
pub fn language() -> Language {
    let Some(current) = CURRENT.get() else { return Language::English };
    readers::leave_on_cleanup(current);
    current.get()
}
