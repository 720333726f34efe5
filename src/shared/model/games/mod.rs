//! The person's games. Each lies under a key of its own, so no write can touch another game.

mod details;
mod id;
pub mod link;
mod saved;
mod score;
#[cfg(test)]
mod tests;

pub use details::{Details, NextGame, Unscored};
pub use id::GameId;
pub use link::{Overlay, PlayLink};
pub use saved::{Saved, read_version_1};
pub use score::{Score, Tally};

use std::collections::BinaryHeap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::store::Store;

/// Past so many games that the person has moved in, the oldest finished ones go.
pub const MOST_GAMES: usize = 5_000;

/// How many others are kept, for Undo to go back through. They never push a real game out.
const MOST_UNPLAYED: usize = 20;

const PREFIX: &str = "treblecross.game.";
const VERSION_1_KEY: &str = "treblecross.game";

/// The saved games. It holds no copy of them, so it sees at once what other tabs do.
#[derive(Clone, Debug)]
pub struct Games {
    pub store: Store,
    /// The latest stamp and its game, once known. Finding them reads every game: too much for a move.
    latest: Arc<Mutex<Option<(u64, GameId)>>>,
}

impl Games {
    /// Opens the games in `store`, and takes in one that version 1 left there.
    pub fn open(store: Store) -> Self {
        let games = Self { store, latest: Arc::default() };
        games.migrate();
        games
    }

    /// The game of that id, as it is now.
    pub fn get(&self, id: GameId) -> Option<Saved> {
        Saved::read(id, &self.text(id)?)
    }

    pub fn text(&self, id: GameId) -> Option<String> {
        self.store.get(&key(id))
    }

    /// The latest first, each read only when it is reached.
    pub fn all(&self) -> impl Iterator<Item = Saved> {
        let mut stamps = self.stamps();
        std::iter::from_fn(move || stamps.pop()).filter_map(|(_, id)| self.get(id))
    }

    /// Those that the person has moved in.
    pub fn played(&self) -> impl Iterator<Item = Saved> {
        self.all().filter(|game| game.details.moved)
    }

    /// The game that the person last moved in or started.
    pub fn latest_id(&self) -> Option<GameId> {
        self.latest().map(|(_, id)| id)
    }

    /// Another tab may have stored a later game.
    pub fn look_again(&self) {
        *self.known_latest() = None;
    }

    /// How many there are, the unlisted ones too.
    pub fn count(&self) -> usize {
        self.store.keys(PREFIX).len()
    }

    /// Stores `game` in its place among the others.
    pub fn put(&self, game: &Saved) {
        self.put_text(game.details.id, &game.write());
    }

    pub fn put_text(&self, id: GameId, text: &str) {
        self.store.set(&key(id), text);
        if let Some(latest) = &mut *self.known_latest() {
            *latest = (*latest).max((saved::read_stamp(text).unwrap_or(0), id));
        }
    }

    /// Stores `game` as the latest.
    pub fn put_first(&self, game: &mut Saved) {
        game.details.stamp = self.latest().map_or(0, |(stamp, _)| stamp).saturating_add(1);
        self.put(game);
    }

    pub fn remove(&self, id: GameId) {
        self.store.remove(&key(id));
        self.known_latest().take_if(|latest| latest.1 == id);
    }

    /// Deletes the oldest games that are past the limits, but none that is played and unfinished.
    pub fn trim(&self) {
        let (mut stamps, mut played, mut unplayed) = (self.stamps(), Vec::new(), Vec::new());
        while let Some((_, id)) = stamps.pop() {
            let is_played = self.text(id).is_some_and(|text| text.contains("&moved="));
            if is_played { &mut played } else { &mut unplayed }.push(id);
        }
        let is_finished =
            |&&id: &&GameId| self.get(id).is_some_and(|it| it.setup.result().is_some());
        let oldest = played.iter().skip(1).rev().filter(is_finished);
        let spare = unplayed.iter().skip(MOST_UNPLAYED).filter(|&&id| self.get(id).is_some());
        oldest
            .take(played.len().saturating_sub(MOST_GAMES))
            .chain(spare)
            .for_each(|&id| self.remove(id));
    }

    fn latest(&self) -> Option<(u64, GameId)> {
        let known = *self.known_latest();
        let latest = known.or_else(|| self.stamps().pop());
        *self.known_latest() = latest;
        latest
    }

    fn known_latest(&self) -> MutexGuard<'_, Option<(u64, GameId)>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stamps(&self) -> BinaryHeap<(u64, GameId)> {
        let stamp = |key: &String| {
            Some((saved::read_stamp(&self.store.get(key)?)?, GameId::read(&key[PREFIX.len()..])?))
        };
        self.store.keys(PREFIX).iter().filter_map(stamp).collect()
    }

    fn migrate(&self) {
        let Some(stored) = self.store.get(VERSION_1_KEY) else { return };
        let Some(link) = read_version_1(&stored) else { return };
        // Named by its text, so that two tabs that both take it in make one game of it.
        let id =
            GameId(stored.bytes().fold(0, |id: u32, byte| id.wrapping_mul(31) ^ u32::from(byte)));
        if self.get(id).is_none() {
            let new = Details::new(id, &link.setup, link.overlay);
            let details = Details { moved: !new.counts, unscored: None, ..new };
            self.put_first(&mut Saved { setup: link.setup, details });
            self.trim();
        }
        if !self.store.has_refused(PREFIX) {
            self.store.remove(VERSION_1_KEY);
        }
    }
}

fn key(id: GameId) -> String {
    format!("{PREFIX}{id}")
}
