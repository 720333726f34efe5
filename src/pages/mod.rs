//! The pages, a folder each. Each has one door, `start`, which the shell calls.

pub mod judge;
pub mod learn;
pub mod missions;
pub mod nim;
pub mod play;
pub mod puzzle;
pub mod table;
