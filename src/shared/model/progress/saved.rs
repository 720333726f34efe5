//! The stored attempts: `1:`, then a line for each, the latest first:
//! `name;side;moves;losses;hints;solved`, as in `mission-7;2;3,15;1;0;0`.

use std::collections::BTreeSet;

use crate::shared::model::store::Store;

const KEY: &str = "treblecross.attempts";
const VERSION: &str = "1:";

/// How many solved attempts keep their moves and their tries. The others are all kept.
pub const MOST_SOLVED: usize = 2_000;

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
        let (mut text, mut solved) = (first.clone(), 0);
        for line in lines(stored).filter(|line| !line.starts_with(&replaced)) {
            solved += usize::from(is_solved(line));
            if solved <= MOST_SOLVED || !is_solved(line) {
                text.extend(["\n", line]);
            }
        }
        text
    });
}

pub(super) fn all(store: &Store) -> Vec<String> {
    lines(&store.get(KEY).unwrap_or_default()).map(str::to_owned).collect()
}

/// Those of `others` whose mission or puzzle has no attempt among the `own`.
pub(super) fn lacking(own: &[String], others: &[String]) -> Vec<String> {
    let name = |line: &String| line.split(';').next().map(str::to_owned);
    let names: BTreeSet<_> = own.iter().map(name).collect();
    others.iter().filter(|line| !names.contains(&name(line))).cloned().collect()
}

pub(super) fn merge(store: &Store, others: Vec<String>) {
    store.update(KEY, move |stored| {
        let own: Vec<_> = lines(stored).map(str::to_owned).collect();
        let new = lacking(&own, &others);
        [VERSION, &[own, new].concat().join("\n")].concat()
    });
}

fn lines(stored: &str) -> std::str::Lines<'_> {
    stored.strip_prefix(VERSION).unwrap_or_default().lines()
}

fn is_solved(line: &str) -> bool {
    line.ends_with(";1")
}
