//! A column of the count table: all that is known of one board size.

use serde::{Deserialize, Serialize};

use super::{BY_LENGTH_LIMIT, ENDS_LIMIT, EXACT_LIMIT, NIM_LIMIT};
use super::{ByLength, Digits, games_ends, longest_game, shortest_game};
use crate::nim::{Nimber, plain};

/// Up to here a whole column takes less time than starting a worker. Past it, t(n) has more than
/// [`Digits::SHORT`] digits.
const AT_ONCE: u64 = 500;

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
        match self {
            Self::Shortest => "shortest",
            Self::Longest => "longest",
            Self::Games => "games",
            Self::Orders => "orders",
            Self::Nim => "nim",
        }
    }

    /// The largest n for which every digit of it is computed.
    pub fn limit(self) -> u64 {
        match self {
            Self::Shortest | Self::Longest => ENDS_LIMIT,
            Self::Games => EXACT_LIMIT,
            Self::Orders => BY_LENGTH_LIMIT,
            Self::Nim => NIM_LIMIT,
        }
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
            return Self { n, games: Digits::Ends(games_ends(n)), lengths: None, nim: None };
        }
        let by_length = ByLength::of(n as u32);
        let games = Digits::exact(&by_length.total());
        Self { n, games, lengths: Some((&by_length).into()), nim: plain::values(n as usize).pop() }
    }

    /// The number in `row`, as far as it is known.
    pub fn digits(&self, row: Row) -> Option<Digits> {
        match row {
            Row::Shortest => Some(Digits::exact(&shortest_game(self.n))),
            Row::Longest => Some(Digits::exact(&longest_game(self.n))),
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

    /// Whether `row` is within its limit, and not yet known in full.
    pub fn lacks(&self, row: Row) -> bool {
        let known = match row {
            Row::Shortest | Row::Longest => true,
            Row::Games => self.games.whole().is_some(),
            Row::Orders => self.lengths.is_some(),
            Row::Nim => self.nim.is_some(),
        };
        !known && self.n <= row.limit()
    }

    /// Whether every row within its limit is known.
    pub fn is_complete(&self) -> bool {
        !Row::ALL.into_iter().any(|row| self.lacks(row))
    }
}
