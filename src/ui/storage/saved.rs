//! The saved game and the chosen language, in `localStorage`.

use leptos::prelude::window;

use crate::ui::Language;
use crate::ui::link::{Link, Route, Setup};

const GAME_KEY: &str = "treblecross.game";
const LANGUAGE_KEY: &str = "treblecross.language";
/// What each value starts with: the format's version.
const VERSION: &str = "1:";

/// A game as it is stored: the version, then its link.
pub fn write_game(setup: &Setup) -> String {
    [VERSION, &Route::Play(setup.clone()).write(None)].concat()
}

/// Reads what [`write_game`] made.
pub fn read_game(stored: &str) -> Option<Setup> {
    match Link::read(stored.strip_prefix(VERSION)?).route? {
        Route::Play(setup) => Some(setup),
        _ => None,
    }
}

/// Reads a stored language: the version, then its code.
pub fn read_language(stored: &str) -> Option<Language> {
    Language::from_tag(stored.strip_prefix(VERSION)?)
}

pub(in crate::ui) fn game() -> Option<Setup> {
    read_game(&get(GAME_KEY)?)
}

pub(in crate::ui) fn keep_game(setup: &Setup) {
    set(GAME_KEY, &write_game(setup));
}

pub(in crate::ui) fn language() -> Option<Language> {
    read_language(&get(LANGUAGE_KEY)?)
}

pub(in crate::ui) fn keep_language(language: Language) {
    set(LANGUAGE_KEY, &[VERSION, language.code()].concat());
}

fn get(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

fn set(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        _ = storage.set_item(key, value);
    }
}
