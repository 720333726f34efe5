//! The judge's input and verdicts.

mod comparison;
mod desk;
mod glance;
mod input;
mod judging;
mod marking;
mod report;
mod sheet;

pub use comparison::{Comparison, Difference};
pub use desk::Desk;
pub use input::Input;
pub use judging::{Judging, MOST_SQUARES_IN_ALL, Refusal};
pub(crate) use marking::marked;
pub use report::Report;
pub use sheet::Stage;
