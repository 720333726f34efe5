//! Streaming nim values.

use super::Reply;
use crate::nim::{Overflow, Solver};

/// The values in one reply: about a tenth of a second's work.
pub const STEP: usize = 8_192;

pub fn run(
    board: usize,
    solver: &mut Solver,
    reply: &mut dyn FnMut(Reply),
) -> Result<(), Overflow> {
    while solver.last_board() < board {
        let first = solver.last_board() + 1;
        solver.solve_to(board.min(first + STEP - 1))?;
        reply(Reply::Values(solver.values()[first..].to_vec()));
    }
    reply(Reply::Done);
    Ok(())
}
