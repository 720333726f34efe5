//! How texts are declared, and the language that they follow.

#[cfg(feature = "app")]
#[macro_use]
mod phrase;

#[cfg(feature = "app")]
mod current;
mod fill;
mod language;
pub mod markup;
pub mod numbers;
#[cfg(feature = "app")]
mod numerals;

pub use language::Language;
#[cfg(feature = "app")]
pub use {
    current::{follow, language},
    numerals::{decimal, grouped, lengths, list},
    phrase::{InWords, Text, Versions},
};
