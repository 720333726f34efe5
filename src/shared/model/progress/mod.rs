//! What the person has solved, and how far they are with the rest.

mod attempt;
mod backup;
mod carried;
mod packing;
mod saved;
mod solved;
#[cfg(test)]
mod tests;

pub use attempt::is_lost_cause;
pub use attempt::{Attempt, Effort};
pub use backup::{Backup, MOST_BACKUP_BYTES};
pub use carried::Progress;
pub use packing::{BadProgress, fingerprint};
#[cfg(test)]
pub use saved::MOST_SOLVED;
pub use solved::{MOST_STRETCHES, Series, Solved};
