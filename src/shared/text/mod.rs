//! The words that pages share.

pub mod common;
pub mod duel;
pub mod idea;
pub mod problem;
mod reading;
