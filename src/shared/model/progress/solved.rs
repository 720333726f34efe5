//! Sets of solved things, each known by a number.
//!
//! Stored as `1:`, then stretches of consecutive numbers between commas: `1:1-3,7-7`.

use crate::shared::model::store::Store;

const VERSION: &str = "1:";

/// The most stretches that a link may bring a set to: every other day of a hundred years.
pub const MOST_STRETCHES: usize = 20_000;

/// A kind of thing to solve, by its key in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series(&'static str);

impl Series {
    pub const MISSIONS: Self = Self("treblecross.solved.missions");
    /// The days whose puzzle was solved within a day of its date.
    pub const DAYS: Self = Self("treblecross.solved.days");
    pub const EASY: Self = Self("treblecross.solved.easy");
    pub const MEDIUM: Self = Self("treblecross.solved.medium");
    pub const HARD: Self = Self("treblecross.solved.hard");
    pub const LESSON: Self = Self("treblecross.solved.lesson");
    /// The positions of the lesson's endless exercise.
    pub const DRILL: Self = Self("treblecross.solved.drill");
    /// The days whose puzzle was solved at some other time.
    pub const OTHER_DAYS: Self = Self("treblecross.solved.other-days");
    /// The person's own mistakes, each by its fingerprint.
    pub const MISTAKES: Self = Self("treblecross.solved.mistakes");
    /// The days whose puzzle was begun within a day of its date, solved or not.
    pub const BEGUN_DAYS: Self = Self("treblecross.begun.days");
}

/// The solved numbers of one [`Series`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solved {
    /// The first and last of each, rising, with gaps between them.
    pub(super) stretches: Vec<(u32, u32)>,
}

impl Solved {
    pub fn load(store: &Store, series: Series) -> Self {
        Self::read(&store.get(series.0).unwrap_or_default())
    }

    /// Adds `number` to the stored set, which another tab may have added to meanwhile.
    pub fn add(store: &Store, series: Series, number: u32) {
        if !Self::load(store, series).contains(number) {
            Self { stretches: vec![(number, number)] }.add_to(store, series);
        }
    }

    pub fn contains(&self, number: u32) -> bool {
        self.stretch_of(number).is_some()
    }

    pub fn count(&self) -> u32 {
        self.stretches.iter().map(|(first, last)| last - first + 1).sum()
    }

    /// The first number, from `least` on, that is not solved.
    pub fn first_unsolved(&self, least: u32) -> u32 {
        self.stretch_of(least).map_or(least, |(_, last)| last + 1)
    }

    /// The days of the streak that reaches `today`. Only two missed days in a row end a streak.
    pub fn streak(&self, today: u32) -> u32 {
        let latest = self.streaks(today).last();
        latest.filter(|&(last, _)| today - last <= 2).map_or(0, |(_, days)| days)
    }

    pub fn longest_streak(&self) -> u32 {
        self.streaks(u32::MAX).map(|(_, days)| days).max().unwrap_or(0)
    }

    /// For each stretch up to `today`, its last day and the streak by then.
    fn streaks(&self, today: u32) -> impl Iterator<Item = (u32, u32)> {
        let begun = self.stretches.iter().take_while(move |stretch| stretch.0 <= today);
        begun.scan((0, 0), move |(before, days), &(first, last)| {
            let kept = if first - *before <= 2 { *days } else { 0 };
            *before = last.min(today);
            *days = kept + (*before - first + 1);
            Some((*before, *days))
        })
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

    pub(super) fn read(stored: &str) -> Self {
        let read = |stretch: &str| {
            let (first, last) = stretch.split_once('-')?;
            Some((first.parse().ok()?, last.parse().ok()?))
        };
        let mut solved = Self::default();
        let stretches = stored.strip_prefix(VERSION).unwrap_or_default().split(',');
        for (first, last) in stretches.filter_map(read) {
            solved.insert(first, last);
        }
        solved
    }

    pub(super) fn write(&self) -> String {
        let all: Vec<_> =
            self.stretches.iter().map(|(first, last)| format!("{first}-{last}")).collect();
        [VERSION, &all.join(",")].concat()
    }

    fn stretch_of(&self, number: u32) -> Option<(u32, u32)> {
        self.stretches.iter().copied().find(|&(first, last)| (first..=last).contains(&number))
    }
}
