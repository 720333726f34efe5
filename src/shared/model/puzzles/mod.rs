//! The puzzles that there are: one a day, practice without end, one's own mistakes, and homework.

mod calendar;
mod day;
mod link;
mod mistakes;
mod practice;

pub use calendar::{Calendar, DayState};
pub use day::Day;
pub use link::PuzzleLink;
pub use mistakes::Mistakes;
pub use practice::{Difficulty, LAST_NUMBER, MOST_ON_A_SHEET, Worksheet};
