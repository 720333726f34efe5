//! The words that pages share.

pub mod common;
pub mod duel;
pub mod problem;
mod reading;
