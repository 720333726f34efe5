//! Streaming nim values.

use super::{Reply, reply_with};
use crate::nim::{Solver, Task, Team};

/// The solver's steps to a reply: about a tenth of a second's work.
const STEPS: usize = 8;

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
        (self.target, self.sent) = (Some(board), solver.last());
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
        let is_over = result.is_err() || solver.last() >= target;
        let values = &solver.values()[self.sent + 1..];
        if values.len() >= if is_over { 1 } else { STEPS * solver.pace() } {
            reply(Reply::Values(values.to_vec()));
            self.sent += values.len();
        }
        if is_over {
            self.target = None;
            reply_with(result, reply);
        }
    }
}
