//! The stored attempts: `1:`, then a line for each, the latest first:
//! `name;side;moves;losses;hints;solved`, as in `mission-7;2;3,15;1;0;0`.

use crate::shared::model::store::Store;

const KEY: &str = "treblecross.attempts";
const VERSION: &str = "1:";

/// How many attempts are kept, besides those at the latest days' puzzles.
pub const MOST_ATTEMPTS: usize = 50;

/// How many attempts at a day's puzzle stay, however many others follow.
const MOST_DAYS: usize = 14;

pub(super) fn is_empty(store: &Store) -> bool {
    store.get(KEY).is_none()
}

/// What follows the name in the line of `name`.
pub(super) fn read(store: &Store, name: &str) -> Option<String> {
    let stored = store.get(KEY)?;
    lines(&stored).find_map(|line| line.strip_prefix(name)?.strip_prefix(';')).map(str::to_owned)
}

/// Stores the line of `name` as the latest, in place of the one called `replaced`.
pub(super) fn write(store: &Store, name: &str, fields: &str, replaced: &str) {
    let (first, replaced) = (format!("{VERSION}{name};{fields}"), format!("{replaced};"));
    store.update(KEY, move |stored| {
        let (mut text, mut days) = (first.clone(), 0);
        for (place, line) in lines(stored).filter(|line| !line.starts_with(&replaced)).enumerate() {
            let is_day = starts_with_date(line);
            days += usize::from(is_day);
            if place + 1 < MOST_ATTEMPTS || is_day && days <= MOST_DAYS {
                text.extend(["\n", line]);
            }
        }
        text
    });
}

fn lines(stored: &str) -> std::str::Lines<'_> {
    stored.strip_prefix(VERSION).unwrap_or_default().lines()
}

fn starts_with_date(line: &str) -> bool {
    matches!(line.as_bytes(), [b'0'..=b'9', _, _, _, b'-', ..])
}
