//! The pages, a folder each. The shell takes `start`, `NAME` and `TITLE` from those that
//! `sitemap.rs` lists. They are declared here, since rustfmt misses a module that a macro declares.

pub mod judge;
pub mod learn;
pub mod missions;
pub mod nim;
pub mod play;
pub mod puzzle;
pub mod table;
