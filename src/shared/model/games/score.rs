//! Games won and lost against each level, with a share for each browser that has played some.
//!
//! Version 2 is `2:`, this browser's id, and for each share `;`, its id and six numbers between
//! commas: won and lost, from the easiest level up. Version 1 is `1:` and the six numbers.

use engine::game::Level;
use engine::game::judge::joined;

use crate::shared::model::progress::fingerprint;
use crate::shared::model::store::Store;

const KEY: &str = "treblecross.score";
const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Perfect];

/// The person's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

/// The person's results against the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// By rising id. Only its own browser adds to a share, so of two copies the larger is the later.
    pub shares: Vec<(u32, [u32; 6])>,
}

impl Score {
    pub fn load(store: &Store) -> Self {
        read(&store.get(KEY).unwrap_or_default()).1
    }

    /// A score that names no browser. It is its own id, so that a copy of it adds nothing.
    pub fn unnamed(counts: [u32; 6]) -> Self {
        let mut score = Self::default();
        score.raise(fingerprint(&joined(&counts.map(|count| count as usize), ",")), counts);
        score
    }

    pub fn tallies(&self) -> [(Level, Tally); 3] {
        let total = |at: usize| self.shares.iter().fold(0, |sum, it| it.1[at].saturating_add(sum));
        LEVELS
            .map(|level| (level, Tally { won: total(place(level)), lost: total(place(level) + 1) }))
    }

    /// Adds a result to the stored score. `chance` becomes this browser's id, if it has none.
    pub fn add(store: &Store, level: Level, won: bool, chance: u32) {
        store.update(KEY, move |stored| {
            let (own, mut score) = read(stored);
            let own = own.unwrap_or(chance);
            let mut counts = score.shares.iter().find(|it| it.0 == own).map_or([0; 6], |it| it.1);
            let count = &mut counts[place(level) + usize::from(!won)];
            *count = count.saturating_add(1);
            score.raise(own, counts);
            write(Some(own), &score)
        });
    }

    /// Takes in a copy of a share.
    pub fn raise(&mut self, id: u32, counts: [u32; 6]) {
        let at = self.shares.partition_point(|share| share.0 < id);
        match self.shares.get_mut(at).filter(|share| share.0 == id) {
            Some((_, own)) => *own = std::array::from_fn(|i| own[i].max(counts[i])),
            None if counts == [0; 6] => {}
            None => self.shares.insert(at, (id, counts)),
        }
    }

    /// Every result that either holds, once.
    pub fn union(mut self, other: &Self) -> Self {
        other.shares.iter().for_each(|&(id, counts)| self.raise(id, counts));
        self
    }

    pub fn merge_into(self, store: &Store) {
        store.update(KEY, move |stored| {
            let (own, score) = read(stored);
            write(own, &score.union(&self))
        });
    }
}

fn place(level: Level) -> usize {
    2 * LEVELS.iter().position(|&other| other == level).unwrap_or(0)
}

fn numbers<const N: usize>(text: &str) -> [u32; N] {
    let mut numbers = text.split(',');
    std::array::from_fn(|_| numbers.next().and_then(|number| number.parse().ok()).unwrap_or(0))
}

fn read(stored: &str) -> (Option<u32>, Score) {
    if let Some(counts) = stored.strip_prefix("1:") {
        return (None, Score::unnamed(numbers(counts)));
    }
    let (mut parts, mut score) =
        (stored.strip_prefix("2:").unwrap_or_default().split(';'), Score::default());
    let own = parts.next().and_then(|id| id.parse().ok());
    parts.map(numbers::<7>).for_each(|[id, counts @ ..]| score.raise(id, counts));
    (own, score)
}

fn write(own: Option<u32>, score: &Score) -> String {
    let mut text = format!("2:{}", own.map(|id| id.to_string()).unwrap_or_default());
    for (id, counts) in &score.shares {
        text += &format!(";{id},{}", joined(&counts.map(|count| count as usize), ","));
    }
    text
}
