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

use super::store::Store;

/// How many games are kept, of those that the person has moved in.
pub const MOST_GAMES: usize = 50;

/// How many others are kept, for Undo to go back through. They never push a real game out.
const MOST_UNPLAYED: usize = 20;

const PREFIX: &str = "treblecross.game.";
const VERSION_1_KEY: &str = "treblecross.game";

/// The saved games. It holds no copy of them, so it sees at once what other tabs do.
#[derive(Clone, Debug)]
pub struct Games {
    pub store: Store,
}

impl Games {
    /// Opens the games in `store`, and takes in one that version 1 left there.
    pub fn open(store: Store) -> Self {
        let games = Self { store };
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
        self.stamps().into_iter().filter_map(|(_, id)| self.get(id))
    }

    /// Those that the person has moved in.
    pub fn played(&self) -> impl Iterator<Item = Saved> {
        self.all().filter(|game| game.details.moved)
    }

    /// The game that the person last moved in or started.
    pub fn latest_id(&self) -> Option<GameId> {
        self.stamps().first().map(|&(_, id)| id)
    }

    /// Stores `game` in its place among the others.
    pub fn put(&self, game: &Saved) {
        self.put_text(game.details.id, &game.write());
    }

    pub fn put_text(&self, id: GameId, text: &str) {
        self.store.set(&key(id), text);
    }

    /// Stores `game` as the latest.
    pub fn put_first(&self, game: &mut Saved) {
        game.details.stamp = self.stamps().first().map_or(0, |&(stamp, _)| stamp).saturating_add(1);
        self.put(game);
    }

    /// Deletes a game.
    pub fn remove(&self, id: GameId) {
        self.store.remove(&key(id));
    }

    /// Deletes the oldest games that are past the limits.
    pub fn trim(&self) {
        let (played, unplayed): (Vec<_>, Vec<_>) =
            self.all().map(|saved| saved.details).partition(|game| game.moved);
        for game in played.iter().skip(MOST_GAMES).chain(unplayed.iter().skip(MOST_UNPLAYED)) {
            self.remove(game.id);
        }
    }

    /// The latest first.
    fn stamps(&self) -> Vec<(u64, GameId)> {
        let stamp = |key: &String| {
            Some((saved::read_stamp(&self.store.get(key)?)?, GameId::read(&key[PREFIX.len()..])?))
        };
        // They are few, and the library's sort would be in the first download for this alone.
        let mut stamps = Vec::new();
        for stamp in self.store.keys(PREFIX).iter().filter_map(stamp) {
            stamps.insert(stamps.partition_point(|other| *other > stamp), stamp);
        }
        stamps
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
