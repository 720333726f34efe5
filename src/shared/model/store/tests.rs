use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Backend, InMemory, Store};

/// Storage that tabs share, and that a test can fill.
#[derive(Clone, Debug, Default)]
pub struct Fillable {
    texts: InMemory,
    is_full: Arc<AtomicBool>,
}

impl Fillable {
    pub fn tab(&self) -> Store {
        Store::new(self.clone())
    }

    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }
}

impl Backend for Fillable {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.get(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        !self.is_full.load(Ordering::Relaxed) && self.texts.set(key, text)
    }

    fn remove(&self, key: &str) {
        self.texts.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.keys()
    }
}

const KEY: &str = "treblecross.example";

fn append(store: &Store, letter: char) -> bool {
    store.update(KEY, move |text| format!("1:{}{letter}", text.strip_prefix("1:").unwrap_or("")))
}

#[test]
fn a_refused_text_is_stored_later_but_never_over_another_tabs() {
    for (other, expected) in [(None, "1:mine"), (Some("1:theirs"), "1:theirs")] {
        let storage = Fillable::default();
        let tab = storage.tab();
        storage.set_full(true);
        assert!(!tab.set(KEY, "1:mine") && tab.has_refused(""));
        assert_eq!((tab.get(KEY).unwrap(), tab.keys("")), ("1:mine".into(), vec![KEY.into()]));
        storage.set_full(false);
        if let Some(text) = other {
            storage.tab().set(KEY, text);
        }
        assert!(tab.set("treblecross.language", "1:es") && !tab.has_refused(""));
        assert_eq!([tab.get(KEY).unwrap(), storage.get(KEY).unwrap()], [expected; 2]);
    }
}

#[test]
fn a_refused_text_does_not_bring_back_what_another_tab_deleted() {
    let storage = Fillable::default();
    let tab = storage.tab();
    tab.set(KEY, "1:old");
    storage.set_full(true);
    tab.set(KEY, "1:new");
    storage.tab().remove(KEY);
    storage.set_full(false);
    tab.flush();
    assert_eq!(storage.get(KEY), None);
}

#[test]
fn refused_changes_are_made_once_to_what_another_tab_has_stored() {
    let storage = Fillable::default();
    let tab = storage.tab();
    storage.set_full(true);
    assert!(!append(&tab, 'a') && !append(&tab, 'b'));
    storage.set_full(false);
    assert!(append(&storage.tab(), 'x'));
    assert_eq!(tab.get(KEY).unwrap(), "1:xab");
    append(&storage.tab(), 'y');
    assert!(append(&tab, 'c'));
    tab.flush();
    assert_eq!(storage.get(KEY).unwrap(), "1:xyabc");
}

#[test]
fn a_text_of_a_later_format_is_left_alone() {
    for (key, known, later) in [(KEY, "1:a", "7:z"), ("treblecross.game.1", "2:a", "10:z")] {
        let storage = Fillable::default();
        let tab = storage.tab();
        assert!(tab.set(key, known) && !tab.holds_newer());
        storage.set(key, later);
        assert!(tab.holds_newer() && !tab.set(key, known));
        assert_eq!(tab.get(key).unwrap(), known);
        assert!(!tab.update(key, move |_| known.into()));
        tab.flush();
        tab.remove(key);
        assert_eq!(storage.get(key).unwrap(), later);
    }
}
