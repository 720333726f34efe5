//! Many positions at once, in the formats of the contest problems that set this game.
//!
//! A [`Reader`] turns lines into cases, and [`Format::answer`] gives the output for each.

mod format;
mod line;
mod reader;
mod remark;
pub mod sample;
mod shape;

pub use format::{Format, joined};
pub use line::{Line, Unplayable};
pub use reader::{Found, Reader};
pub use remark::Remark;
pub use shape::Choice;
