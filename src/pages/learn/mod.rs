//! The lesson.

pub mod model;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod view;

#[cfg(feature = "app")]
pub use view::start;

#[cfg(feature = "app")]
texts! {
    NAME: "Learn", "Aprender";
    TITLE: "How to beat Dr. No", "Cómo ganar al Dr. No";
}
