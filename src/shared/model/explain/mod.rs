//! Where each nim value on screen comes from: a square's, a run's, and the sum.

mod consequence;
mod cut;
mod sum;
#[cfg(test)]
mod tests;

pub use consequence::Consequence;
pub use cut::{Cut, value};
pub use sum::Sum;
