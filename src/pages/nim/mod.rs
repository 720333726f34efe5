//! The sequence of nim values, and whether it repeats.

pub mod model;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use view::start;

#[cfg(feature = "app")]
texts! {
    NAME: "Unsolved", "Enigma";
    TITLE: "Do the nim values ever repeat?", "¿Llegan a repetirse los valores nim?";
}
