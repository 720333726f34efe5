//! The lesson's boards and fields, and how they start.

use engine::count::counts;
use engine::game::puzzle::{self, Grade};
use engine::game::{Game, Level, Player, Position, Rules, Square, SquareState, notation};
use engine::nim::{HEAP_OF_BOARD_0, plain};

use super::{NimGame, OneMove, Question};
use crate::shared::model::duel::Duel;
use crate::shared::model::setup::{Opponent, Setup};

/// The run whose value an exercise asks for.
pub const ASKED_RUN: usize = 13;

/// The board whose games an exercise asks to count.
pub const ASKED_COUNT: usize = 11;

/// The heap whose board an exercise asks for.
pub const ASKED_HEAP: usize = 24;

/// Everything in the lesson that the reader can change.
#[derive(Clone, Debug)]
pub struct Figures {
    /// A first game, against an easy Dr. No.
    pub first_game: Duel,
    pub triple: OneMove,
    /// A game in which to try a poisoned square.
    pub poison: Duel,
    /// The exercise of finding the only safe square.
    pub safe_square: OneMove,
    /// A game in which Dr. No starts and mirrors.
    pub he_mirrors: Duel,
    pub you_mirror: Duel,
    /// A board on which to draw and erase crosses.
    pub sandbox: Sandbox,
    /// The exercise of leaving two runs of one value.
    pub twins: OneMove,
    pub twin_heaps: NimGame,
    pub three_heaps: NimGame,
    /// The length of the run whose mex is worked out.
    pub mex_length: usize,
    pub mex: Question,
    pub drill: OneMove,
    pub final_duel: Duel,
    /// The size of the board whose games are counted.
    pub count_size: usize,
    pub count: Question,
    /// A board that is also shown as heaps of tokens.
    pub tokens: Duel,
    /// The exercise of turning a heap into a board.
    pub heap: Question,
}

impl Figures {
    pub(super) fn new(drill_number: u32) -> Self {
        let setup =
            |board, opponent| Setup::new(Game::new(position(board), Rules::Classic), opponent);
        let against = |level, board| Duel::new(setup(board, Opponent::Computer(level)));
        let he_mirrors = Setup { you: Player::Second, ..setup("...........", Opponent::Mirror) };
        let tokens = Game::new(position("............"), Rules::Pro);
        Self {
            first_game: against(Level::Easy, "......."),
            triple: OneMove::new(position(".X...X..X.X..X"), Rules::Classic),
            poison: against(Level::Easy, ".....X........"),
            safe_square: OneMove::new(position(".X....X.....X."), Rules::Classic),
            he_mirrors: Duel::new(he_mirrors),
            you_mirror: against(Level::Perfect, "..........."),
            sandbox: Sandbox(position(".........X....")),
            twins: OneMove::new(position("....X........."), Rules::Pro),
            twin_heaps: NimGame::new([5, 5, 0]),
            three_heaps: NimGame::new([3, 4, 5]),
            mex_length: 7,
            mex: Question::new(plain::values(ASKED_RUN)[ASKED_RUN].0.into()),
            drill: drill(drill_number),
            final_duel: against(Level::Perfect, ".............."),
            count_size: 13,
            count: Question::new(small_count(ASKED_COUNT)),
            tokens: Duel::new(Setup::new(tokens, Opponent::Human)),
            heap: Question::new((ASKED_HEAP - HEAP_OF_BOARD_0) as u64),
        }
    }
}

/// A position that the reader draws, in which crosses keep their distance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sandbox(Position);

impl Sandbox {
    pub fn position(&self) -> &Position {
        &self.0
    }

    /// Draws a cross on a free square, or erases one.
    pub fn toggle(&mut self, square: Square) {
        if self.0.squares().contains(&square) && self.0.state(square) != SquareState::Blocked {
            self.0 = self.0.toggled(square);
        }
    }

    /// Adds squares on the right, or cuts them off.
    pub fn resize(&mut self, size: usize) {
        if let Some(resized) = Position::new((1..=size).map(|s| self.0.has_cross(s)).collect()) {
            self.0 = resized;
        }
    }
}

/// A small board of the lesson's, with these crosses.
pub fn board_with(size: usize, crosses: &[Square]) -> Position {
    let squares = (1..=size).map(|square| crosses.contains(&square));
    Position::new(squares.collect()).expect("a playable size")
}

/// Goes on under the other rules, from the start if they forbid what is on the board.
pub fn switch_rules(duel: &mut Duel) {
    let rules = duel.game().rules().other();
    if duel.set_rules(rules).is_err() {
        duel.restart();
        _ = duel.set_rules(rules);
    }
}

/// t(n), for the small boards of the lesson.
pub fn small_count(n: usize) -> u64 {
    counts().nth(n).and_then(|count| count.try_into().ok()).unwrap_or(u64::MAX)
}

/// For each token of the heap that `position` stands for, whether it is still there.
/// Token i stands for square i, from 0 to n + 1.
pub fn tokens_left(position: &Position) -> Vec<bool> {
    let covered =
        |token: usize| (token.saturating_sub(1)..=token + 1).any(|s| position.has_cross(s));
    (0..=position.size() + 1).map(|token| !covered(token)).collect()
}

pub(super) fn drill(number: u32) -> OneMove {
    OneMove::new(puzzle::generate(Grade::new(1 + number as usize % 3), number.into()), Rules::Pro)
}

fn position(board: &str) -> Position {
    notation::read(board).expect("the lesson's boards are well formed")
}
