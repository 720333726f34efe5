//! What the missions, the puzzles and a lost game share.

mod coach;
mod days;
mod following;
mod parts;
pub mod text;
mod why_lost;

pub use coach::{Coach, Opponent};
pub use days::{DayAndGrade, Streak, date_in_words};
pub use following::{Clock, follow_calendar, follow_clock};
pub use parts::{AttemptButtons, RunValues, WayBack};
pub use why_lost::WhyLost;
