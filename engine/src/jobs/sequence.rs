//! Streaming nim values.

use super::Reply;
use crate::nim::{Overflow, Solver, Task, Team};

/// The values in one reply: at most about a tenth of a second's work.
pub const STEP: usize = 8_192;

/// A sequence that is computed in turns, with whatever helpers have joined.
#[derive(Debug, Default)]
pub struct Shared {
    pub team: Team,
    /// The board to reach, while there is one.
    target: Option<usize>,
    /// The last board whose value the page has.
    sent: usize,
}

impl Shared {
    pub fn start(&mut self, board: usize, solver: &Solver) {
        (self.target, self.sent) = (Some(board), solver.last_board());
    }

    pub fn is_busy(&self) -> bool {
        self.target.is_some()
    }

    pub fn turn(
        &mut self,
        solver: &mut Solver,
        reply: &mut dyn FnMut(Reply),
        send: &mut dyn FnMut(usize, Task),
    ) {
        let Some(target) = self.target else { return };
        let result = self.team.advance(solver, target, send);
        let is_over = result.is_err() || solver.last_board() >= target;
        for values in solver.values()[self.sent + 1..].chunks(STEP) {
            if is_over || values.len() == STEP {
                reply(Reply::Values(values.to_vec()));
                self.sent += values.len();
            }
        }
        if is_over {
            self.target = None;
            reply(
                result.map_or_else(
                    |Overflow { board }| Reply::Overflow(board as u32),
                    |()| Reply::Done,
                ),
            );
        }
    }
}
