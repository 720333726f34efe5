//! The game: positions, the two rule sets, the move log, and what the nim values say about them.

mod advice;
mod analysis;
mod idea;
pub mod judge;
mod log;
pub mod notation;
mod opponent;
mod position;
pub mod puzzle;
mod review;
mod run_values;

pub use advice::{Hint, MirrorStep};
pub use analysis::{Analysis, Value};
pub use idea::{Idea, Win};
pub use log::{BadMove, Game, Outcome, Player};
pub use opponent::Level;
pub use position::{IllegalMove, Position, Rules, Run, SquareState};
pub use review::{ReviewedMove, Slip, review};

/// A square's number, from 1.
pub type Square = usize;

/// The longest board that can be played.
pub const MOST_SQUARES: usize = 2_000;

/// The longest position that can be judged.
pub const MOST_JUDGED: usize = 10_000;
