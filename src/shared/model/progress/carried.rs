//! All that a person has solved and won, to take to another browser in a link.
//!
//! The link's numbers are how many shares the score has, and the id and the six counts of each; then
//! for each series how many stretches it has, and the gap before and the length of each. In version
//! 1 the score was six counts alone.

use super::packing::{self, BadProgress};
use super::{MOST_STRETCHES, Series, Solved};
use crate::shared::model::address::{Address, Page};
use crate::shared::model::games::Score;
use crate::shared::model::store::Store;

const MOST_BROWSERS: usize = 1_000;

/// In the order in which links have them.
const CARRIED: [Series; 8] = [
    Series::MISSIONS,
    Series::DAYS,
    Series::OTHER_DAYS,
    Series::EASY,
    Series::MEDIUM,
    Series::HARD,
    Series::LESSON,
    Series::DRILL,
];

/// The missions, the days, the practice, the lesson and the score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub score: Score,
    solved: [Solved; CARRIED.len()],
}

impl Progress {
    /// The key of its link.
    pub const KEY: &str = "progress";

    pub fn load(store: &Store) -> Self {
        Self {
            score: Score::load(store),
            solved: CARRIED.map(|series| Solved::load(store, series)),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::empty()
    }

    pub fn solved(&self, series: Series) -> Solved {
        let place = CARRIED.iter().position(|&other| other == series);
        place.map(|place| self.solved[place].clone()).unwrap_or_default()
    }

    /// The link that offers it to another browser.
    pub fn address(&self) -> Address {
        Address::from(Page::MISSIONS).with(Self::KEY, self.write())
    }

    /// The value of its link's key.
    pub fn write(&self) -> String {
        let mut numbers = vec![self.score.shares.len() as u32];
        for (id, counts) in &self.score.shares {
            numbers.push(*id);
            numbers.extend(counts);
        }
        for Solved { stretches } in &self.solved {
            numbers.push(stretches.len() as u32);
            let mut least = 1;
            for &(first, last) in stretches {
                numbers.extend([first - least, last - first]);
                least = last.saturating_add(2);
            }
        }
        packing::pack(&numbers)
    }

    pub fn read(text: &str) -> Result<Self, BadProgress> {
        let (version, numbers) = packing::unpack(text.trim())?;
        let mut numbers = numbers.into_iter();
        let mut next = || numbers.next().ok_or(BadProgress::Damaged);
        let after = |start: u32, more| {
            start.checked_add(more).filter(|&sum| sum < u32::MAX).ok_or(BadProgress::Damaged)
        };
        let mut progress = Self::empty();
        for _ in 0..if version == 1 { 1 } else { next()? } {
            let id = if version == 1 { None } else { Some(next()?) };
            let counts = [next()?, next()?, next()?, next()?, next()?, next()?];
            match id {
                Some(id) => progress.score.raise(id, counts),
                None => progress.score = Score::unnamed(counts),
            }
        }
        for solved in &mut progress.solved {
            let (count, mut least) = (next()?, 1);
            if count as usize > MOST_STRETCHES {
                return Err(BadProgress::TooMuch);
            }
            for _ in 0..count {
                let first = after(least, next()?)?;
                let last = after(first, next()?)?;
                solved.insert(first, last);
                least = last.saturating_add(2);
            }
        }
        if next().is_ok() { Err(BadProgress::Damaged) } else { Ok(progress) }
    }

    /// All that either holds.
    pub fn union(mut self, other: &Self) -> Result<Self, BadProgress> {
        self.score = self.score.union(&other.score);
        for (ours, theirs) in self.solved.iter_mut().zip(&other.solved) {
            *ours = ours.clone().union(theirs);
        }
        let fits = self.solved.iter().all(|solved| solved.stretches.len() <= MOST_STRETCHES);
        if fits && self.score.shares.len() <= MOST_BROWSERS {
            Ok(self)
        } else {
            Err(BadProgress::TooMuch)
        }
    }

    /// Adds it to what `store` holds, unless something would have to go.
    pub fn merge_into(&self, store: &Store) -> Result<(), BadProgress> {
        let own = Self::load(store);
        let merged = own.clone().union(self)?;
        if merged.score != own.score {
            self.score.clone().merge_into(store);
        }
        for (place, series) in CARRIED.into_iter().enumerate() {
            if merged.solved[place] != own.solved[place] {
                self.solved[place].clone().add_to(store, series);
            }
        }
        Ok(())
    }

    fn empty() -> Self {
        Self::load(&Store::in_memory())
    }
}
