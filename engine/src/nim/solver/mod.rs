//! The tuned solver. `docs/solver.md` explains the method.
//!
//! It works in heaps, where the recurrence has no special cases:
//! H(h) = mex { H(a) ⊕ H(b) : a + b = h − 3 }.
//!
//! Each heap takes two steps. A *survey* finds what most of its cuts lack, and can run ahead on any
//! core. *Settling* tries that against the other cuts, in order.

mod cuts;
mod ends;
mod gather;
mod helper;
mod history;
mod hunt;
mod lanes;
mod lead;
mod marks;
mod rank;
mod sequence;
mod settle;
mod sparse;
mod stop;
mod survey;
mod team;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
#[cfg(not(target_arch = "wasm32"))]
mod windowed;

use std::collections::TryReserveError;

use super::{HEAP_OF_BOARD_0, VALUE_LIMIT};
pub use helper::{Helper, Report, Task};
pub use lanes::Instructions;
use lead::Lead;
use sequence::Sequence;
pub use stop::{Overflow, Stop};
pub use team::{MOST_WORKERS, Team};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    threads::Threads,
    windowed::{Snapshot, Windowed},
};

/// No value: it is above them all.
const NONE: u16 = VALUE_LIMIT as u16;

/// The heap after that of `board`.
fn end_of(board: usize) -> usize {
    board.saturating_add(HEAP_OF_BOARD_0 + 1)
}

/// Computes G(0), G(1), … exactly, and can stop and go on at any board.
///
/// ```
/// use treblecross_engine::nim::Solver;
/// let mut solver = Solver::new();
/// solver.solve_to(1_000)?;
///
/// let mut resumed = Solver::new();
/// resumed.extend(&solver.values()[1..])?;
/// resumed.solve_to(16_384)?;
/// assert_eq!(resumed.values()[16_384], 158);
/// # Ok::<(), treblecross_engine::nim::Overflow>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver(Lead);

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that knows G(0), on the fastest instructions that the processor has.
    pub fn new() -> Self {
        Self::with(Instructions::available()[0])
    }

    /// A solver that knows G(0), on the given instructions.
    pub fn with(instructions: Instructions) -> Self {
        Self(Lead::new(Sequence::new(usize::MAX), instructions))
    }

    /// The values known, indexed by board.
    pub fn values(&self) -> &[u16] {
        &self.heaps()[HEAP_OF_BOARD_0..]
    }

    /// The values known, indexed by heap.
    pub fn heaps(&self) -> &[u16] {
        &self.0.sequence.history.kept
    }

    /// The largest board known.
    pub fn last_board(&self) -> usize {
        self.0.sequence.last_board()
    }

    /// Sets aside exactly the memory that the boards up to `board` need: 2 bytes each.
    pub fn reserve(&mut self, board: usize) {
        let more = board.saturating_sub(self.last_board());
        self.0.sequence.history.kept.reserve_exact(more);
    }

    /// As [`Self::reserve`], but a lack of memory is an error.
    pub fn try_reserve(&mut self, board: usize) -> Result<(), TryReserveError> {
        let more = board.saturating_sub(self.last_board());
        self.0.sequence.history.kept.try_reserve_exact(more)
    }

    /// Takes the values of the next boards on trust, from an earlier run.
    pub fn extend(&mut self, values: &[u16]) -> Result<(), Overflow> {
        values.iter().try_for_each(|&value| self.0.sequence.push(value))
    }

    /// Computes the values up to and including `board`.
    pub fn solve_to(&mut self, board: usize) -> Result<(), Overflow> {
        while self.last_board() < board {
            self.0.step(end_of(board)).map_err(Stop::into_overflow)?;
        }
        Ok(())
    }
}
