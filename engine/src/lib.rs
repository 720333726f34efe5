//! The mathematics of Treblecross, with no Leptos and no browser.
//!
//! Squares are numbered from 1. A board of n squares is heap n + 2 of the octal game 0.007.

pub mod count;
pub mod csv;
pub mod game;
pub mod jobs;
pub mod nim;
pub mod number;
