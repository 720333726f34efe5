//! Plain structs that know neither Leptos nor the browser. Views keep them in signals.

pub mod address;
pub mod coach;
pub mod drawing;
pub mod duel;
pub mod explain;
pub mod games;
pub mod input;
pub mod judging;
pub mod language;
pub mod loss;
pub mod own_table;
pub mod picture;
pub mod progress;
pub mod puzzles;
pub mod setup;
pub mod store;
pub mod talk;
pub mod winding;
pub mod worker;
