//! A day of the calendar, and its puzzle.

use std::fmt;

use engine::game::Position;
use engine::game::puzzle::{self, Grade};

/// A day of the Gregorian calendar, in the years 1 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    year: u32,
    month: u32,
    day: u32,
}

impl Day {
    /// The first of all days.
    pub const FIRST: Self = Self { year: 1, month: 1, day: 1 };

    /// That day, if there is one. Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// Reads `2026-12-25`. The year needs its four digits, or `25-12-26` would be a guess.
    pub fn read(text: &str) -> Option<Self> {
        let (year, rest) = text.trim().split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// Its place among all days. The first, 0001-01-01, was a Monday.
    pub fn number(self) -> u32 {
        let years = self.year - 1;
        let months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        years * 365 + years / 4 - years / 100 + years / 400 + months + self.day
    }

    /// How hard its puzzle is: from 1 on Monday to 7 on Sunday.
    pub fn grade(self) -> Grade {
        Grade::new((self.number() as usize - 1) % 7 + 1)
    }

    /// Its puzzle.
    pub fn puzzle(self) -> Position {
        puzzle::generate(self.grade(), self.number().into())
    }

    /// The day that is a few `days` later, or earlier.
    pub fn plus(self, days: i32) -> Option<Self> {
        let step = if days < 0 { Self::previous } else { Self::next };
        (0..days.abs()).try_fold(self, |day, _| step(day))
    }

    /// The days of its week, from Monday.
    pub fn week(self) -> Vec<Self> {
        (1..=7).filter_map(|weekday| self.plus(weekday - self.grade().number() as i32)).collect()
    }

    /// Its day of the month.
    pub fn of_month(self) -> u32 {
        self.day
    }

    fn next(self) -> Option<Self> {
        let Self { year, month, day } = self;
        Self::new(year, month, day + 1).or(Self::new(year, month + 1, 1)).or(Self::new(
            year + 1,
            1,
            1,
        ))
    }

    fn previous(self) -> Option<Self> {
        let Self { year, month, day } = self;
        let end_of_last_month = Self::new(year, month - 1, days_in(year, month - 1));
        Self::new(year, month, day - 1).or(end_of_last_month).or(Self::new(year - 1, 12, 31))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
