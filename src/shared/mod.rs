//! What two pages share.

#[cfg(feature = "app")]
#[macro_use]
pub mod view;

#[cfg(feature = "app")]
pub mod browser;
pub mod model;
#[cfg(feature = "app")]
pub mod page;
#[cfg(feature = "app")]
pub mod text;
