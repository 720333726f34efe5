//! The words that pages share.

mod code;
pub mod common;
pub mod duel;
pub mod idea;
pub mod problem;
mod reading;
