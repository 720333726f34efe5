//! Nim values: the sequence G(n) of a run of n free squares, and what can be said about it.
//!
//! Everything public is indexed by board size. A board of n squares is heap n + 2 of the octal
//! game 0.007.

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
pub use period::Periodicity;
pub use solver::{Helper, Instructions, MOST_WORKERS, Overflow, Report, Solver, Stop, Task, Team};
#[cfg(not(target_arch = "wasm32"))]
pub use solver::{Snapshot, Threads, Windowed};
pub use split::Split;
pub use summary::{Record, Summary};

/// The heap of 0.007 that equals the board of no squares.
pub const HEAP_OF_BOARD_0: usize = 2;

/// Values are held in 12 bits. One that needs more is an [`Overflow`].
pub const VALUE_LIMIT: usize = 1 << 12;

/// The largest board whose value the browser computes.
pub const BROWSER_LIMIT: usize = 1 << 25;
