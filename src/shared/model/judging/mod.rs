//! The judge's input and verdicts.

mod desk;
mod glance;
mod input;
mod judging;
mod report;
mod sheet;

pub use desk::Desk;
pub use input::{Input, MOST_BYTES};
pub use judging::{Judging, MOST_SQUARES_IN_ALL, Refusal};
pub use report::Report;
pub use sheet::Stage;
