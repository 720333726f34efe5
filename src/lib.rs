//! Treblecross: the game, its nim values and the count of its games.
//!
//! Imports point one way: from `ui` through [`jobs`] to [`game`], [`count`] and [`nim`]. Only `ui`
//! knows the browser or a human language.

pub mod count;
pub mod game;
pub mod jobs;
pub mod nim;
pub mod number;
#[cfg(feature = "app")]
pub mod ui;
