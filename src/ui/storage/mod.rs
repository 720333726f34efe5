//! What is kept between visits. Each format carries its version, and what cannot be read counts
//! as not there. Storage that is blocked or full costs the keeping, and nothing else.

pub(super) mod database;
pub mod record;
pub mod saved;
