//! Sets of solved things, each known by a number.
//!
//! Stored as `1:`, then stretches of consecutive numbers between commas: `1:1-3,7-7`.

use crate::shared::model::store::Store;

const VERSION: &str = "1:";

/// How many stretches a set keeps: enough for every other day of ten years. Past that, the lowest go.
pub const MOST_STRETCHES: usize = 2_000;

/// A kind of thing to solve, by its key in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series(&'static str);

impl Series {
    /// The missions.
    pub const MISSIONS: Self = Self("treblecross.solved.missions");
    /// The days whose puzzle was solved on the day.
    pub const DAYS: Self = Self("treblecross.solved.days");
    /// The easy practice puzzles.
    pub const EASY: Self = Self("treblecross.solved.easy");
    /// The medium practice puzzles.
    pub const MEDIUM: Self = Self("treblecross.solved.medium");
    /// The hard practice puzzles.
    pub const HARD: Self = Self("treblecross.solved.hard");
    /// The lesson's exercises.
    pub const LESSON: Self = Self("treblecross.solved.lesson");
    /// The positions of the lesson's endless exercise.
    pub const DRILL: Self = Self("treblecross.solved.drill");
    /// The days whose puzzle was solved on some other day.
    pub const OTHER_DAYS: Self = Self("treblecross.solved.other-days");
    /// The person's own mistakes, each by its fingerprint.
    pub const MISTAKES: Self = Self("treblecross.solved.mistakes");
    /// The days whose puzzle was begun on the day, solved or not.
    pub const BEGUN_DAYS: Self = Self("treblecross.begun.days");
}

/// The solved numbers of one [`Series`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solved {
    /// The first and last of each, rising, with gaps between them.
    pub(super) stretches: Vec<(u32, u32)>,
}

impl Solved {
    /// The set as it is stored now.
    pub fn load(store: &Store, series: Series) -> Self {
        Self::read(&store.get(series.0).unwrap_or_default())
    }

    /// Adds `number` to the stored set, which another tab may have added to meanwhile.
    pub fn add(store: &Store, series: Series, number: u32) {
        if !Self::load(store, series).contains(number) {
            Self { stretches: vec![(number, number)] }.add_to(store, series);
        }
    }

    /// Whether `number` is solved.
    pub fn contains(&self, number: u32) -> bool {
        self.stretch_of(number).is_some()
    }

    /// How many are solved.
    pub fn count(&self) -> u32 {
        self.stretches.iter().map(|(first, last)| last - first + 1).sum()
    }

    /// The first number, from `least` on, that is not solved.
    pub fn first_unsolved(&self, least: u32) -> u32 {
        self.stretch_of(least).map_or(least, |(_, last)| last + 1)
    }

    /// How many in a row are solved up to `today`, or up to the day before while today's is open.
    pub fn streak(&self, today: u32) -> u32 {
        let up_to = |day| self.stretch_of(day).map(|(first, _)| day - first + 1);
        up_to(today).or_else(|| up_to(today.saturating_sub(1))).unwrap_or(0)
    }

    /// The most in a row.
    pub fn longest_streak(&self) -> u32 {
        self.stretches.iter().map(|(first, last)| last - first + 1).max().unwrap_or(0)
    }

    /// Adds all of it to the stored set.
    pub(super) fn add_to(self, store: &Store, series: Series) {
        store.update(series.0, move |stored| Self::read(stored).union(&self).write());
    }

    pub fn union(mut self, other: &Self) -> Self {
        for &(first, last) in &other.stretches {
            self.insert(first, last);
        }
        self
    }

    /// Adds the numbers from `first` to `last`, if a set can hold them.
    pub(super) fn insert(&mut self, first: u32, last: u32) {
        if first == 0 || first > last || last == u32::MAX {
            return;
        }
        let start = self.stretches.partition_point(|stretch| stretch.1 + 1 < first);
        let end = self.stretches.partition_point(|stretch| stretch.0 <= last + 1);
        let touching = self.stretches.drain(start..end);
        let joined = touching.fold((first, last), |a, b| (a.0.min(b.0), a.1.max(b.1)));
        self.stretches.insert(start, joined);
    }

    fn read(stored: &str) -> Self {
        let read = |stretch: &str| {
            let (first, last) = stretch.split_once('-')?;
            Some((first.parse().ok()?, last.parse().ok()?))
        };
        let mut solved = Self::default();
        let stretches = stored.strip_prefix(VERSION).unwrap_or_default().split(',');
        for (first, last) in stretches.filter_map(read).take(MOST_STRETCHES) {
            solved.insert(first, last);
        }
        solved
    }

    fn write(&self) -> String {
        let kept = &self.stretches[self.stretches.len().saturating_sub(MOST_STRETCHES)..];
        let kept: Vec<_> = kept.iter().map(|(first, last)| format!("{first}-{last}")).collect();
        [VERSION, &kept.join(",")].concat()
    }

    fn stretch_of(&self, number: u32) -> Option<(u32, u32)> {
        self.stretches.iter().copied().find(|&(first, last)| (first..=last).contains(&number))
    }
}
