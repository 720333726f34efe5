//! What the missions and the puzzles share.

mod days;
mod following;
mod parts;
pub mod puzzle_text;
pub mod text;

pub use days::{DayAndGrade, Streak};
pub use following::{follow_solved, follow_today, today};
pub use parts::{AttemptButtons, Coach, RunValues, WayBack};
