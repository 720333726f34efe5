//! Games won and lost against each level.
//!
//! Stored as `1:`, then the six numbers between commas: won and lost, from the easiest level up.

use engine::game::Level;

use crate::shared::model::store::Store;

const KEY: &str = "treblecross.score";
const VERSION: &str = "1:";

/// The person's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

/// The person's results against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score(pub [(Level, Tally); 3]);

impl Score {
    /// The stored score.
    pub fn load(store: &Store) -> Self {
        Self::read(&store.get(KEY).unwrap_or_default())
    }

    /// Adds a result to the stored score, which another tab may have added to meanwhile.
    pub fn add(store: &Store, level: Level, won: bool) {
        store.update(KEY, move |stored| {
            let mut score = Self::read(stored);
            for (_, tally) in score.0.iter_mut().filter(|(other, _)| *other == level) {
                let count = if won { &mut tally.won } else { &mut tally.lost };
                *count = count.saturating_add(1);
            }
            score.write()
        });
    }

    /// The larger of each count. A sum would count twice the games that both scores hold.
    pub fn union(mut self, other: Self) -> Self {
        for ((_, ours), (_, theirs)) in self.0.iter_mut().zip(other.0) {
            (ours.won, ours.lost) = (ours.won.max(theirs.won), ours.lost.max(theirs.lost));
        }
        self
    }

    /// Raises each stored count to at least its own.
    pub fn merge_into(self, store: &Store) {
        store.update(KEY, move |stored| Self::read(stored).union(self).write());
    }

    fn read(stored: &str) -> Self {
        let mut numbers = stored.strip_prefix(VERSION).unwrap_or_default().split(',');
        let mut next = || numbers.next().and_then(|number| number.parse().ok()).unwrap_or(0);
        let levels = [Level::Easy, Level::Medium, Level::Perfect];
        Self(levels.map(|level| (level, Tally { won: next(), lost: next() })))
    }

    fn write(self) -> String {
        let numbers = self.0.map(|(_, Tally { won, lost })| format!("{won},{lost}"));
        [VERSION, &numbers.join(",")].concat()
    }
}
