//! What the missions and the puzzles share.

mod coach;
mod days;
mod following;
mod parts;
pub mod text;

pub use coach::{Coach, Opponent};
pub use days::{DayAndGrade, Streak, date_in_words};
pub use following::{Clock, follow_calendar, follow_clock};
pub use parts::{AttemptButtons, RunValues, WayBack};
