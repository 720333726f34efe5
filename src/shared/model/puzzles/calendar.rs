//! The daily puzzles that a person has solved, seen from one day.

use super::Day;
use crate::shared::model::progress::{Series, Solved};
use crate::shared::model::store::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Solved,
    Open,
    Future,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    pub today: Day,
    /// The days that count for the streak.
    pub on_the_day: Solved,
    other_days: Solved,
    begun: Solved,
}

impl Calendar {
    pub fn load(store: &Store, today: Day) -> Self {
        let load = |series| Solved::load(store, series);
        Self {
            today,
            on_the_day: load(Series::DAYS),
            other_days: load(Series::OTHER_DAYS),
            begun: load(Series::BEGUN_DAYS),
        }
    }

    pub fn state(&self, day: Day) -> DayState {
        if self.on_the_day.contains(day.number()) || self.other_days.contains(day.number()) {
            DayState::Solved
        } else if day <= self.today || self.is_in_overtime(day) {
            DayState::Open
        } else {
            DayState::Future
        }
    }

    /// Whether `day`'s puzzle counts for the streak: midnight and time zones shift a date by one.
    pub fn counts(&self, day: Day) -> bool {
        day.number().abs_diff(self.today.number()) <= 1
    }

    fn is_in_overtime(&self, day: Day) -> bool {
        self.counts(day) && self.begun.contains(day.number())
    }

    /// Yesterday or tomorrow, if its puzzle is begun and still to be solved.
    pub fn unfinished(&self) -> Option<Day> {
        let mut near = [-1, 1].into_iter().filter_map(|days| self.today.plus(days));
        near.find(|&day| self.is_in_overtime(day) && self.state(day) == DayState::Open)
    }

    /// The day that a link without a date opens: the unfinished one, until today's is begun.
    pub fn current(&self) -> Day {
        let is_untouched =
            self.state(self.today) == DayState::Open && !self.begun.contains(self.today.number());
        self.unfinished().filter(|&day| is_untouched || day > self.today).unwrap_or(self.today)
    }

    pub fn streak(&self) -> u32 {
        let up_to = |day| self.on_the_day.streak(day);
        up_to(self.today.number()).max(up_to(self.today.number() + 1))
    }
}
