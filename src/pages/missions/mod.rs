//! The missions.

pub mod model;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use view::start;

#[cfg(feature = "app")]
texts! {
    NAME: "Missions", "Misiones";
    TITLE: "Uncover Dr. No’s plan", "Descubre el plan del Dr. No";
}
