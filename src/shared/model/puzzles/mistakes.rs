//! The wins that the person threw away in their own games.

use engine::game::{Player, Slip};

use crate::shared::model::games::Games;
use crate::shared::model::progress::{Series, Solved, fingerprint};
use crate::shared::model::store::Store;

/// The latest games, which are reviewed whenever the mistakes are listed.
const GAMES_REVIEWED: usize = 200;

/// A position in which the person threw a win away.
pub struct Mistake {
    /// The latest slip there.
    pub slip: Slip,
    /// A fingerprint of each slip that was made there, the latest first. One win mends them all.
    pub fingerprints: Vec<u32>,
}

/// The person's mistakes. A solved one keeps its number, so that no link changes under them.
pub struct Mistakes {
    pub entries: Vec<Mistake>,
    solved: Solved,
}

impl Mistakes {
    pub fn load(store: &Store) -> Self {
        let solved = Solved::load(store, Series::MISTAKES);
        Self { entries: entries(&Games::open(store.clone())), solved }
    }

    /// The numbers of those still to be solved.
    pub fn unsolved(&self) -> Vec<usize> {
        let is_open =
            |entry: &Mistake| !entry.fingerprints.iter().all(|&id| self.solved.contains(id));
        (1..=self.entries.len()).filter(|number| is_open(&self.entries[number - 1])).collect()
    }
}

fn entries(games: &Games) -> Vec<Mistake> {
    let mut entries: Vec<Mistake> = Vec::new();
    for record in games.played().take(GAMES_REVIEWED) {
        let here =
            [Player::First, Player::Second].into_iter().filter(|&it| record.setup.is_here(it));
        for slip in here.flat_map(|player| Slip::all(&record.setup.game, player)) {
            // Within the numbers that a set holds.
            let id =
                fingerprint(&format!("{} {} {}", record.details.id, slip.position, slip.square))
                    / 2
                    + 1;
            match entries.iter_mut().find(|entry| entry.slip.position == slip.position) {
                Some(entry) => entry.fingerprints.push(id),
                None => entries.push(Mistake { slip, fingerprints: vec![id] }),
            }
        }
    }
    entries
}
