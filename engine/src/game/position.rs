//! A row of squares, some with a cross.

use std::ops::RangeInclusive;

use super::run_values::run_values;
use super::{MOST_JUDGED, MOST_SQUARES, Square};
use crate::nim::{Nimber, plain};

/// The two ways to tell the same game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Any empty square may be played, and three in a row win.
    #[default]
    Classic,
    /// Only free squares may be played, and whoever takes the last one wins.
    Pro,
}

impl Rules {
    /// The other rule set.
    pub fn other(self) -> Self {
        if self == Self::Pro { Self::Classic } else { Self::Pro }
    }
}

/// What a square is, under both rule sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareState {
    /// No cross is within two squares.
    Free,
    /// Empty, with a cross within two squares.
    Blocked,
    /// It has a cross.
    Cross,
}

/// Why a square cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such square.
    #[error("the board has no such square")]
    OffBoard,
    /// It has a cross already.
    #[error("the square already has a cross")]
    Taken,
    /// It is blocked, and the rules are pro.
    #[error("the square is within two of a cross, which pro rules forbid")]
    Blocked,
}

/// A maximal stretch of free squares. Runs never interact, so a position is their sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// Its leftmost square.
    pub first: Square,
    /// How many squares it has.
    pub len: usize,
}

impl Run {
    /// Its squares.
    pub fn squares(self) -> RangeInclusive<Square> {
        self.first..=self.first + self.len - 1
    }

    /// The lengths of the runs that a cross on `square`, one of its own, leaves on each side.
    pub fn remains(self, square: Square) -> (usize, usize) {
        plain::remains(self.len, square + 1 - self.first)
    }

    /// Its nim value.
    pub fn value(self) -> Nimber {
        run_values(self.len)[self.len]
    }
}

/// A board of 1 to [`MOST_SQUARES`] squares, with its crosses. Only the [judge](super::judge)
/// makes longer ones.
///
/// ```
/// use treblecross_engine::game::{Position, Rules, Run};
/// let position = Position::empty(9).unwrap().play(4, Rules::Pro).unwrap();
/// assert_eq!(position.runs(), [Run { first: 1, len: 1 }, Run { first: 7, len: 3 }]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    crosses: Vec<bool>,
}

impl Position {
    /// The position with a cross wherever `crosses` is true, if its size is allowed.
    pub fn new(crosses: Vec<bool>) -> Option<Self> {
        (1..=MOST_SQUARES).contains(&crosses.len()).then_some(Self { crosses })
    }

    /// As [`Self::new`], but of up to [`MOST_JUDGED`] squares.
    pub fn to_judge(crosses: Vec<bool>) -> Option<Self> {
        (1..=MOST_JUDGED).contains(&crosses.len()).then_some(Self { crosses })
    }

    /// Whether it is short enough to be played: [`MOST_SQUARES`] at most.
    pub fn fits_the_board(&self) -> bool {
        self.size() <= MOST_SQUARES
    }

    /// The empty board, if its size is allowed.
    pub fn empty(size: usize) -> Option<Self> {
        Self::new(vec![false; size.min(MOST_SQUARES + 1)])
    }

    /// The number of squares.
    pub fn size(&self) -> usize {
        self.crosses.len()
    }

    /// Every square, from 1.
    pub fn squares(&self) -> RangeInclusive<Square> {
        1..=self.size()
    }

    /// Whether `square` has a cross. One off the board has none.
    pub fn has_cross(&self, square: Square) -> bool {
        self.crosses.get(square.wrapping_sub(1)) == Some(&true)
    }

    /// Whether there is no cross at all.
    pub fn is_blank(&self) -> bool {
        !self.crosses.contains(&true)
    }

    /// The state of a square of the board.
    pub fn state(&self, square: Square) -> SquareState {
        if self.has_cross(square) {
            SquareState::Cross
        } else if self.crosses[square.saturating_sub(3)..self.size().min(square + 2)]
            .contains(&true)
        {
            SquareState::Blocked
        } else {
            SquareState::Free
        }
    }

    /// The runs, from left to right.
    pub fn runs(&self) -> Vec<Run> {
        let (mut runs, mut first) = (Vec::new(), 1);
        // A cross three squares past the end would block nothing.
        for cross in self.squares().filter(|&s| self.has_cross(s)).chain([self.size() + 3]) {
            if cross > first + 2 {
                runs.push(Run { first, len: cross - 2 - first });
            }
            first = cross + 3;
        }
        runs
    }

    /// The empty squares on which a cross would make three in a row.
    pub fn completions(&self) -> Vec<Square> {
        let completes = |&square: &Square| !self.has_cross(square) && self.joins_a_pair(square);
        self.squares().filter(completes).collect()
    }

    /// The crosses that are part of three in a row.
    pub fn triple(&self) -> Vec<Square> {
        self.squares()
            .filter(|&square| self.has_cross(square) && self.joins_a_pair(square))
            .collect()
    }

    /// Whether no move is left under `rules`.
    pub fn is_over(&self, rules: Rules) -> bool {
        match rules {
            Rules::Classic => !self.crosses.contains(&false) || !self.triple().is_empty(),
            Rules::Pro => self.runs().is_empty(),
        }
    }

    /// Whether the board is too short for a triple, so that nobody can win under `rules`.
    pub fn is_drawn(&self, rules: Rules) -> bool {
        rules == Rules::Classic && self.size() < 3
    }

    /// Plays `square`, or says why the rules forbid it.
    pub fn play(&self, square: Square, rules: Rules) -> Result<Self, IllegalMove> {
        if self.is_over(rules) {
            return Err(IllegalMove::GameOver);
        }
        self.check(square, rules)?;
        Ok(self.toggled(square))
    }

    /// The position with the cross on a square of the board drawn or erased, whatever the rules.
    pub fn toggled(&self, square: Square) -> Self {
        let mut next = self.clone();
        next.toggle(square);
        next
    }

    /// Whether `square` may be played, given that the game is not over.
    pub(super) fn check(&self, square: Square, rules: Rules) -> Result<(), IllegalMove> {
        if !self.squares().contains(&square) {
            return Err(IllegalMove::OffBoard);
        }
        match (self.state(square), rules) {
            (SquareState::Cross, _) => Err(IllegalMove::Taken),
            (SquareState::Blocked, Rules::Pro) => Err(IllegalMove::Blocked),
            _ => Ok(()),
        }
    }

    pub(super) fn toggle(&mut self, square: Square) {
        self.crosses[square - 1] ^= true;
    }

    /// Whether two crosses would form a row of three with `square`.
    pub(super) fn joins_a_pair(&self, square: Square) -> bool {
        let cross = |offset: isize| self.has_cross(square.wrapping_add_signed(offset));
        if cross(-1) { cross(-2) || cross(1) } else { cross(1) && cross(2) }
    }
}
