//! The missions: short duels against a perfect Dr. No, each of which teaches one idea.

mod catalogue;
mod link;
#[cfg(test)]
mod progress_tests;
mod run;
#[cfg(test)]
mod tests;

pub use catalogue::{Help, Mission, MissionState};
pub use link::MissionsLink;
pub use run::MissionRun;
