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
    NAME: "The judge, for contest problems", "El juez, para problemas de concurso";
    TITLE: "The judge", "El juez";
}
