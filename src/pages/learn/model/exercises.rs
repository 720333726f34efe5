//! The kinds of exercise that are not whole games.

use engine::game::{Game, IllegalMove, Position, Rules, Run, Square, Value};

use crate::shared::model::duel::Duel;
use crate::shared::model::input::{BadNumber, read_number};
use crate::shared::model::setup::{Opponent, Setup};

/// Why a square is not the winning move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    Illegal(IllegalMove),
    /// Another square makes three in a row.
    NoTriple,
    /// It lets Dr. No make three in a row on this square.
    Poisoned(Square),
    /// It leaves these runs, whose nim-sum is not 0.
    NotZero(Vec<Run>),
}

/// A position in which one winning move is asked for. Only a right one stays on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OneMove {
    duel: Duel,
    miss: Option<(Square, Miss)>,
}

impl OneMove {
    pub fn new(position: Position, rules: Rules) -> Self {
        let setup = Setup::new(Game::new(position, rules), Opponent::Human);
        Self { duel: Duel::new(setup), miss: None }
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn is_right(&self) -> bool {
        !self.duel.game().played().is_empty()
    }

    /// The last square that was tried, if it was wrong, and why.
    pub fn miss(&self) -> Option<&(Square, Miss)> {
        self.miss.as_ref()
    }

    pub fn pick(&mut self, square: Square) {
        if self.is_right() {
            return;
        }
        let mut after = self.duel.clone();
        after.pick(square);
        let before = self.duel.analysis();
        if before.winning.contains(&square) {
            *self = Self { duel: after, miss: None };
            return;
        }
        let miss = match (after.refusal(), after.position().completions().first()) {
            (Some((_, why)), _) => Miss::Illegal(why),
            _ if before.value == Value::Threat => Miss::NoTriple,
            (None, Some(&reply)) => Miss::Poisoned(reply),
            (None, None) => Miss::NotZero(after.position().runs()),
        };
        self.miss = Some((square, miss));
    }
}

/// A question whose answer is a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    answer: u64,
    typed: String,
    verdict: Option<Result<bool, BadNumber>>,
}

impl Question {
    pub fn new(answer: u64) -> Self {
        Self { answer, typed: String::new(), verdict: None }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Whether what is in the field is right, if it has been checked.
    pub fn verdict(&self) -> Option<&Result<bool, BadNumber>> {
        self.verdict.as_ref()
    }

    /// Whether what is in the field has been found right.
    pub fn is_right(&self) -> bool {
        self.verdict == Some(Ok(true))
    }

    /// The person changes the answer, which takes the verdict on the old one away.
    pub fn set_typed(&mut self, typed: String) {
        (self.typed, self.verdict) = (typed, None);
    }

    pub fn check(&mut self) {
        let typed = read_number(&self.typed, 0..=u64::MAX);
        self.verdict = Some(typed.map(|typed| typed == self.answer));
    }
}
