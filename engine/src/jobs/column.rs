//! The parts of a column of the count table that take long.

use super::Reply;
use crate::count::{self, BY_LENGTH_LIMIT, ByLength, EXACT_LIMIT, NIM_LIMIT};
pub use crate::count::{Column, Fact, Lengths, Row};
use crate::nim::{Solver, TooLarge};

/// Up to here t(n) is there before a progress bar could be read, and drawing one only delays it.
const BRIEF: u64 = 2_000_000;

pub fn run(n: u32, solver: &mut Solver, reply: &mut dyn FnMut(Reply)) -> Result<(), TooLarge> {
    let within = |limit| u64::from(n) <= limit;
    if within(EXACT_LIMIT) {
        let text = count::games(n, |share| {
            if !within(BRIEF) {
                reply(Reply::Progress(share));
            }
        });
        reply(Reply::Fact(Fact::Games(text)));
    }
    if within(BY_LENGTH_LIMIT) {
        reply(Reply::Fact(Fact::Lengths((&ByLength::of(n)).into())));
    }
    if within(NIM_LIMIT) {
        let board = n as usize;
        while solver.last() < board {
            reply(Reply::Progress(solver.last() as f32 / n as f32));
            solver.solve_to(board.min(solver.last() + 8 * solver.pace()))?;
        }
        reply(Reply::Fact(Fact::Nim(solver.values()[board])));
    }
    Ok(())
}
