//! What the Judge page shares with the position field of the Play page.
//!
//! `desk`, `field` and `text_box` are in the first download. The rest comes with the judge's piece.

pub mod desk;
pub mod field;
pub mod messages;
pub mod results;
pub mod scale;
pub mod text;
pub mod text_box;
mod work;
