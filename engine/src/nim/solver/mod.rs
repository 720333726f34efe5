//! The solver of every octal game. `docs/solver.md` explains the method.
//!
//! A move that leaves two heaps is a *cut*, and they are its *parts*. The XOR of their values is an
//! *option*, and a heap's value is the least that is no option.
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
mod survey;
mod team;
#[cfg(test)]
mod tests;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
#[cfg(not(target_arch = "wasm32"))]
mod windowed;

use std::collections::TryReserveError;

use super::octal::{Cycle, Octal};
use super::{Census, HEAP_OF_BOARD_0, TooLarge};
pub use helper::{Helper, Report, Task};
pub use lanes::Instructions;
use lead::Lead;
use sequence::Sequence;
pub use team::{MOST_WORKERS, Team};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    threads::Threads,
    windowed::{Snapshot, Windowed},
};

/// No value: it is above all that a survey meets.
const NONE: u16 = u16::MAX;

/// What ends a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    /// A value does not fit.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// The value of this heap depends on some that are forgotten.
    #[error("heap {0} cannot be settled from the heaps within the windows")]
    Unsettled(usize),
}

impl Stop {
    /// For a run that forgets nothing, and so has no other way to stop.
    fn too_large(self) -> TooLarge {
        match self {
            Self::TooLarge(error) => error,
            Self::Unsettled(_) => unreachable!("the whole sequence settles any heap"),
        }
    }
}

/// Computes a game's nim values exactly, proves their period if it meets one, and can stop and go
/// on anywhere.
///
/// ```
/// use treblecross_engine::nim::{Solver, octal::Cycle};
/// let mut treblecross = Solver::new();
/// treblecross.solve_to(16_384)?;
/// assert_eq!(treblecross.values()[16_384], 158);
///
/// let mut other = Solver::of(Some("0.156".parse()?));
/// other.solve_to(10_000)?;
/// assert_eq!(other.cycle(), Some(Cycle { start: 3_479, period: 349 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    lead: Lead,
    /// The heap that has the number 0.
    first: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The solver of Treblecross, numbered by board.
    pub fn new() -> Self {
        Self::of(None)
    }

    /// The solver of `game` by heap, or else of Treblecross by board. It knows number 0.
    pub fn of(game: Option<Octal>) -> Self {
        let first = if game.is_some() { 0 } else { HEAP_OF_BOARD_0 };
        let sequence = Sequence::new(game.unwrap_or(Octal::TREBLECROSS), vec![0; first + 1]);
        Self { lead: Lead::new(sequence), first }
    }

    /// The same, on other instructions than the fastest that the processor has.
    pub fn on(mut self, instructions: Instructions) -> Self {
        self.lead.instructions = instructions;
        self
    }

    /// The values known, from number 0.
    pub fn values(&self) -> &[u16] {
        &self.lead.sequence.history.unbroken()[self.first..]
    }

    /// The last board or heap that is known.
    pub fn last(&self) -> usize {
        self.lead.known() - 1 - self.first
    }

    /// The period, in heaps, once the values prove one.
    pub fn cycle(&self) -> Option<Cycle> {
        self.lead.sequence.proof.cycle()
    }

    /// The heap that proved the period, or else the first that could.
    pub fn proof_due(&self) -> usize {
        self.lead.sequence.proof.due()
    }

    /// The heaps that have each value.
    pub fn census(&self) -> &Census {
        &self.lead.sequence.census
    }

    /// About how many values it computes in a few milliseconds.
    pub fn pace(&self) -> usize {
        self.lead.sequence.pace()
    }

    /// Sets aside exactly the memory that the values up to `last` need: 2 bytes each.
    pub fn try_reserve(&mut self, last: usize) -> Result<(), TryReserveError> {
        let more = last.saturating_sub(self.last());
        self.lead.sequence.history.kept.try_reserve_exact(more)
    }

    /// Takes the next values on trust, from an earlier run.
    pub fn extend(&mut self, values: &[u16]) {
        values.iter().for_each(|&value| self.lead.sequence.push(value));
        self.lead.sequence.review();
    }

    /// Computes the values up to and including `last`.
    pub fn solve_to(&mut self, last: usize) -> Result<(), TooLarge> {
        while self.last() < last {
            self.lead.step(self.end_of(last)).map_err(Stop::too_large)?;
        }
        Ok(())
    }

    /// The heap after that of the number `last`.
    fn end_of(&self, last: usize) -> usize {
        last.saturating_add(self.first + 1)
    }
}
