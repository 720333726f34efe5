//! Long work as typed requests and replies. It knows no browser: a worker only passes it bytes.
//!
//! A job runs to its end and reports on the way. To stop one, the page ends the whole worker.

mod column;
pub mod roster;
mod sequence;
pub mod sheet;
pub mod spectrum;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use column::{Column, Fact, Lengths, Row};

use crate::count;
use crate::nim::octal::Octal;
use crate::nim::{Report, Solver, Task, TooLarge};

/// A board whose count takes some hundredths of a second.
const WARM_UP: u32 = 800_000;

/// What the page asks of a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Every [`Fact`] of the column for this board that is within its limit.
    Column(u32),
    /// Run the counting code once, so that the browser has optimised it by the first real request.
    WarmUp,
    /// Turn to the nim values of this game by heap, in place of those of Treblecross by board.
    Game(Octal),
    /// Set aside the memory for the nim values up to this board.
    Reserve(u32),
    /// Take the nim values of the next boards from an earlier run.
    Known(Vec<u16>),
    /// The nim values that are still missing up to this board, in [turns](Runner::turn), between
    /// which helpers can be heard.
    Share(u32),
    /// Nothing but an answer, which shows that the worker listens.
    Ping,
}

impl Request {
    /// Whether it ends in [`Reply::Done`]. The others have no reply.
    pub fn is_answered(&self) -> bool {
        matches!(self, Self::Column(_) | Self::Share(_) | Self::Ping)
    }
}

/// What a worker tells the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// It has loaded, and listens.
    Ready,
    /// This share of the column's work is done.
    Progress(f32),
    /// A part of the column.
    Fact(Fact),
    /// The nim values of the next boards.
    Values(Vec<u16>),
    /// The nim value of this heap does not fit, and the job has stopped.
    Overflow(u32),
    /// The request is complete.
    Done,
}

/// The state of one worker.
#[derive(Debug, Default)]
pub struct Runner {
    solver: Solver,
    shared: sequence::Shared,
}

impl Runner {
    /// Does what `request` asks.
    pub fn run(&mut self, request: Request, reply: &mut dyn FnMut(Reply)) {
        match request {
            Request::Column(n) => reply_with(column::run(n, &mut self.solver, reply), reply),
            Request::WarmUp => _ = std::hint::black_box(count::games(WARM_UP, |_| {})),
            Request::Game(game) => self.solver = Solver::of(Some(game)),
            Request::Reserve(board) => _ = self.solver.try_reserve(board as usize),
            Request::Known(values) => self.solver.extend(&values),
            Request::Share(board) => self.shared.start(board as usize, &self.solver),
            Request::Ping => reply(Reply::Done),
        }
    }

    /// Whether a [`Request::Share`] is under way, and wants another turn.
    pub fn is_busy(&self) -> bool {
        self.shared.is_busy()
    }

    /// Works on a [`Request::Share`] for a few milliseconds. `send` takes a task to a helper.
    pub fn turn(&mut self, reply: &mut dyn FnMut(Reply), send: &mut dyn FnMut(usize, Task)) {
        self.shared.turn(&mut self.solver, reply, send);
    }

    /// Adds a helper that is ready for tasks, and returns its number. They count from 0.
    pub fn join(&mut self) -> usize {
        self.shared.team.join()
    }

    /// Takes a helper's report.
    pub fn receive(&mut self, member: usize, report: Report) {
        self.shared.team.receive(member, report);
    }
}

/// Ends a request.
fn reply_with(result: Result<(), TooLarge>, reply: &mut dyn FnMut(Reply)) {
    reply(result.map_or_else(|TooLarge { heap }| Reply::Overflow(heap as u32), |()| Reply::Done));
}

/// A request or a reply as bytes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

/// What [`encode`] made, if that is what `bytes` are.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
