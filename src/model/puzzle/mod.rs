//! Positions to win: one a day, practice without end, one's own mistakes, and homework.

mod calendar;
mod day;
mod link;
mod mistakes;
mod opening;
mod practice;
mod run;
#[cfg(test)]
mod tests;

pub(crate) use calendar::{Calendar, DayState};
pub use day::Day;
pub use link::PuzzleLink;
pub(crate) use mistakes::Mistakes;
pub use mistakes::{MOST_MISTAKES, Mistake};
pub use opening::NoPuzzle;
pub use practice::{Difficulty, LAST_NUMBER, MOST_ON_A_SHEET, Worksheet};
pub use run::{PuzzleRun, Source};
