//! The judge: verdicts on many positions.

pub mod model;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use view::start;

#[cfg(feature = "app")]
texts! {
    NAME: "Paste positions, and see who wins", "Pega posiciones y mira quién gana";
    TITLE: "The judge", "El juez";
}
