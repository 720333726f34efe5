//! Where each nim value on screen comes from: a square's, a run's, and the sum.

mod consequence;
mod cut;
mod sum;
#[cfg(test)]
mod tests;

pub(crate) use consequence::Consequence;
pub(crate) use cut::{Cut, value};
pub(crate) use sum::{Sum, Term};
