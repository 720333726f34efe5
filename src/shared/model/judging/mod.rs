//! The judge's input and verdicts.

mod desk;
mod glance;
mod input;
mod report;
mod sheet;
mod work;

pub use desk::Desk;
pub use input::{Input, MOST_BYTES};
pub use report::Report;
pub use sheet::Stage;
pub use work::{Judging, MOST_SQUARES_IN_ALL, Refusal};
