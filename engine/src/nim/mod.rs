//! Nim values: the sequence G(n) of a run of n free squares, and what can be said about it.
//!
//! Treblecross is numbered by board, and any [`octal`] game by heap. A board of n squares is heap
//! n + 2 of the game 0.007.

pub mod listing;
mod nimber;
pub mod octal;
mod period;
pub mod plain;
pub mod scatter;
mod solver;
#[cfg(feature = "spectrum")]
pub mod spectrum;
mod split;
mod summary;

pub use nimber::{Nimber, mex};
pub use octal::TooLarge;
pub use period::Periodicity;
pub use solver::{Helper, Instructions, MOST_WORKERS, Report, Solver, Stop, Task, Team};
#[cfg(not(target_arch = "wasm32"))]
pub use solver::{Snapshot, Threads, Windowed};
pub use split::{Census, Group, Split};
pub use summary::{Record, Summary};

/// The heap of 0.007 that equals the board of no squares.
pub const HEAP_OF_BOARD_0: usize = 2;

/// The largest board, or heap of another game, whose value the browser computes.
pub const BROWSER_LIMIT: usize = 1 << 25;
