//! Play: a game against Dr. No or a friend, with the nim values on the board.

pub mod model;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use view::start;

#[cfg(feature = "app")]
texts! {
    NAME: "Play", "Jugar";
    TITLE: "Play Bond against Dr. No", "Juega: Bond contra el Dr. No";
}
