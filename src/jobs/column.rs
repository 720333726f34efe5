//! A column of the count table: what is known at once, and what a worker adds.

use serde::{Deserialize, Serialize};

use super::{Reply, sequence};
use crate::count::{self, BY_LENGTH_LIMIT, ByLength, Digits, EXACT_LIMIT, NIM_LIMIT};
use crate::nim::{Nimber, Overflow, Solver, plain};

/// Up to here a whole column takes less time than starting a worker. Past it, t(n) is never
/// short enough to be shown whole.
const AT_ONCE: u64 = 500;

/// Up to here t(n) is there before a progress bar could be read, and drawing one only delays it.
const BRIEF: u64 = 2_000_000;

/// The final boards by crosses, in decimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lengths {
    /// The counts, from the shortest game to the longest.
    pub boards: Vec<String>,
    /// The mean number of crosses, in thousandths.
    pub mean_thousandths: u64,
    /// The number of games when the order of the moves counts.
    pub orders: String,
}

impl From<&ByLength> for Lengths {
    fn from(by_length: &ByLength) -> Self {
        Self {
            boards: by_length.boards.iter().map(ToString::to_string).collect(),
            mean_thousandths: by_length.mean_thousandths(),
            orders: by_length.with_move_order().to_string(),
        }
    }
}

/// A part of a column that may take long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    /// Every digit of t(n).
    Games(String),
    /// The games by length.
    Lengths(Lengths),
    /// The board's nim value.
    Nim(u16),
}

/// A row of the count table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// The moves of the shortest game.
    Shortest,
    /// The moves of the longest game.
    Longest,
    /// t(n).
    Games,
    /// The games when the order of the moves counts.
    Orders,
    /// The nim value.
    Nim,
}

impl Row {
    /// Every row, from the top.
    pub const ALL: [Self; 5] =
        [Self::Shortest, Self::Longest, Self::Games, Self::Orders, Self::Nim];

    /// Its name for programs.
    pub fn name(self) -> &'static str {
        ["shortest", "longest", "games", "orders", "nim"][self as usize]
    }
}

/// What is known so far of one board size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// The number of squares.
    pub n: u64,
    /// t(n).
    pub games: Digits,
    /// The games by length.
    pub lengths: Option<Lengths>,
    /// The nim value.
    pub nim: Option<Nimber>,
}

impl Column {
    /// All that can be known without waiting.
    pub fn at_once(n: u64) -> Self {
        if n > AT_ONCE {
            return Self { n, games: Digits::Ends(count::games_ends(n)), lengths: None, nim: None };
        }
        let by_length = ByLength::of(n as u32);
        let games = Digits::exact(&by_length.total());
        Self { n, games, lengths: Some((&by_length).into()), nim: plain::values(n as usize).pop() }
    }

    /// Whether [`Self::at_once`] leaves something for a worker to add.
    pub fn takes_long(n: u64) -> bool {
        n > AT_ONCE && n <= EXACT_LIMIT
    }

    /// The number in `row`, as far as it is known.
    pub fn digits(&self, row: Row) -> Option<Digits> {
        match row {
            Row::Shortest => Some(Digits::exact(&count::shortest_game(self.n))),
            Row::Longest => Some(Digits::exact(&count::longest_game(self.n))),
            Row::Games => Some(self.games.clone()),
            Row::Orders => self.lengths.as_ref().map(|lengths| Digits::exact(&lengths.orders)),
            Row::Nim => self.nim.as_ref().map(Digits::exact),
        }
    }

    /// Adds what a worker found.
    pub fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::Games(text) => self.games = Digits::Exact(text.into()),
            Fact::Lengths(lengths) => self.lengths = Some(lengths),
            Fact::Nim(value) => self.nim = Some(Nimber(value)),
        }
    }

    /// Whether every row within its limit is known.
    pub fn is_complete(&self) -> bool {
        (self.n > EXACT_LIMIT || self.games.whole().is_some())
            && (self.n > BY_LENGTH_LIMIT || self.lengths.is_some())
            && (self.n > NIM_LIMIT || self.nim.is_some())
    }
}

pub fn run(n: u32, solver: &mut Solver, reply: &mut dyn FnMut(Reply)) -> Result<(), Overflow> {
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
        while solver.last_board() < board {
            reply(Reply::Progress(solver.last_board() as f32 / n as f32));
            solver.solve_to(board.min(solver.last_board() + sequence::STEP))?;
        }
        reply(Reply::Fact(Fact::Nim(solver.values()[board])));
    }
    reply(Reply::Done);
    Ok(())
}
