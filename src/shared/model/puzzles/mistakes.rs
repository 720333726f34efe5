//! The wins that the person threw away in their own games.

use engine::game::{Position, Square};

use crate::shared::model::coach::Slip;
use crate::shared::model::games::Games;
use crate::shared::model::progress::{Series, Solved, fingerprint};
use crate::shared::model::store::Store;

/// How many mistakes are on offer.
pub const MOST_MISTAKES: usize = 50;

/// A won position, and the move that lost it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The board before the move.
    pub position: Position,
    /// The move.
    pub square: Square,
}

impl Mistake {
    /// The mistakes in the saved games, from the latest game back, each position once.
    pub fn all(games: &Games) -> Vec<Self> {
        entries(games).into_iter().map(|entry| entry.mistake).collect()
    }
}

/// The latest mistake in a position.
pub struct Entry {
    pub mistake: Mistake,
    /// A fingerprint of each slip that was made there, the latest first. One win mends them all.
    pub slips: Vec<u32>,
}

/// The person's mistakes. A solved one keeps its number, so that no link changes under them.
pub struct Mistakes {
    pub entries: Vec<Entry>,
    solved: Solved,
}

impl Mistakes {
    pub fn load(store: &Store) -> Self {
        let solved = Solved::load(store, Series::MISTAKES);
        Self { entries: entries(&Games::open(store.clone())), solved }
    }

    /// The numbers of those still to be solved.
    pub fn unsolved(&self) -> Vec<usize> {
        let is_open = |entry: &Entry| !entry.slips.iter().all(|&slip| self.solved.contains(slip));
        (1..=self.entries.len()).filter(|number| is_open(&self.entries[number - 1])).collect()
    }
}

fn entries(games: &Games) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for record in games.played() {
        let mut game = record.setup.game.clone();
        for slip in Slip::all(&game).iter().filter(|slip| record.setup.is_here(slip.player())) {
            game.seek(slip.earlier);
            let (position, square) = (game.position(), slip.square);
            // Within the numbers that a set holds.
            let id = fingerprint(&format!("{} {position} {square}", record.id)) / 2 + 1;
            match entries.iter_mut().find(|entry| entry.mistake.position == position) {
                Some(entry) => entry.slips.push(id),
                None => {
                    entries.push(Entry { mistake: Mistake { position, square }, slips: vec![id] })
                }
            }
            if entries.len() == MOST_MISTAKES {
                return entries;
            }
        }
    }
    entries
}
