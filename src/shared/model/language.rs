//! Which language a visit is in.

use super::store::Store;
use crate::text::Language;

const KEY: &str = "treblecross.language";
const VERSION: &str = "1:";

/// Reads a stored language: the version, then its code.
pub fn read_language(stored: &str) -> Option<Language> {
    Language::from_tag(stored.strip_prefix(VERSION)?)
}

/// The language of a visit: the link's, else the person's choice, else the browser's.
#[derive(Clone, Debug)]
pub struct LanguageChoice {
    store: Store,
    preferred: Language,
    /// The language that the address names, which links within the app carry on.
    pub named: Option<Language>,
}

impl LanguageChoice {
    /// Starts from the stored choice, or else from the language that the browser asks for.
    pub fn new(store: Store, of_browser: Option<Language>) -> Self {
        let stored = store.get(KEY).as_deref().and_then(read_language);
        Self { store, preferred: stored.or(of_browser).unwrap_or(Language::English), named: None }
    }

    pub fn current(&self) -> Language {
        self.named.unwrap_or(self.preferred)
    }

    /// The person picks a language, for this visit and the next.
    pub fn choose(&mut self, language: Language) {
        self.store.set(KEY, &[VERSION, language.code()].concat());
        self.preferred = language;
        self.named = self.named.and(Some(language));
    }
}
