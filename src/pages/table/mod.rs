//! The count table and the trasto.

pub mod model;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use view::start;

#[cfg(feature = "app")]
texts! {
    NAME: "Table", "Tabla";
    TITLE: "The count table", "La tabla de partidas";
}
