//! A day of the calendar, and its puzzle.

use std::fmt;

use engine::game::Position;
use engine::game::puzzle::{self, Grade};
use time::{Date, Month};

/// The Julian day before 0001-01-01.
const EVE: i32 = 1_721_425;

/// A day of the Gregorian calendar, in the years 1 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// That day, if there is one. Months and days count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Self::of(Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()?)
    }

    fn of(date: Date) -> Option<Self> {
        (date.year() >= 1).then_some(Self(date))
    }

    /// Reads `2026-12-25`. The year needs its four digits, or `25-12-26` would be a guess.
    pub fn read(text: &str) -> Option<Self> {
        let (year, rest) = text.trim().split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    /// Its place among all days. The first, 0001-01-01, was a Monday.
    pub fn number(self) -> u32 {
        (self.0.to_julian_day() - EVE) as u32
    }

    /// How hard its puzzle is: from 1 on Monday to 7 on Sunday.
    pub fn grade(self) -> Grade {
        Grade::new(self.0.weekday().number_from_monday().into())
    }

    pub fn puzzle(self) -> Position {
        puzzle::generate(self.grade(), self.number().into())
    }

    /// The day that is a few `days` later, or earlier.
    pub fn plus(self, days: i32) -> Option<Self> {
        Self::of(Date::from_julian_day(self.0.to_julian_day() + days).ok()?)
    }

    pub fn week(self) -> Vec<Self> {
        (1..=7).filter_map(|weekday| self.plus(weekday - self.grade().number() as i32)).collect()
    }

    pub fn of_month(self) -> u8 {
        self.0.day()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}
