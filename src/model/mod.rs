//! What the app remembers, and every change to it: plain structs that know neither Leptos nor the
//! browser. The pages keep them in signals, and call their methods.

// Without the pages, nothing calls what only they need.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub(crate) mod address;
pub mod coach;
pub mod drawing;
pub mod duel;
pub(crate) mod explain;
pub mod explorer;
pub mod games;
pub mod input;
pub mod judge;
pub mod language;
pub mod lesson;
pub mod link;
pub mod missions;
pub mod picture;
pub mod play;
pub mod progress;
pub mod puzzle;
pub mod setup;
pub mod store;
pub mod table;
pub(crate) mod talk;
pub mod winding;
pub mod worker;
