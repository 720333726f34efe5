//! Someone's own output beside the judge's.

mod comparison;
mod marking;
#[cfg(test)]
mod tests;

pub use comparison::{Comparison, Difference};
pub use marking::marked;
