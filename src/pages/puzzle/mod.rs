//! The puzzle: a position to win.

pub mod model;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use view::start;

#[cfg(feature = "app")]
texts! {
    NAME: "Puzzle", "Reto";
    TITLE: "Find the win", "Encuentra la victoria";
}
