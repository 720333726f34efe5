//! A puzzle, from its link to its solution.

mod opening;
mod run;
#[cfg(test)]
mod tests;

pub use opening::NoPuzzle;
pub use run::{PuzzleRun, Source};
