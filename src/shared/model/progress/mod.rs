//! What the person has solved, and how far they are with the rest.

mod attempt;
mod carried;
mod packing;
mod saved;
mod solved;
#[cfg(test)]
mod tests;

pub use attempt::is_lost_cause;
pub use attempt::{Attempt, Effort};
pub use carried::Progress;
pub use packing::{BadProgress, fingerprint};
#[cfg(test)]
pub use saved::MOST_ATTEMPTS;
pub use solved::{MOST_STRETCHES, Series, Solved};
