//! What the Judge page shares with the position field of the Play page.

pub mod desk;
pub mod field;
pub mod results;
pub mod text;
pub mod text_box;
