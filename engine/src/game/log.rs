//! The move log: the only state of a game.

use super::{IllegalMove, Position, Rules, Square};

/// One of the two sides. The first is whoever moves first from the starting position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Player 1.
    First,
    /// Player 2.
    Second,
}

impl Player {
    /// Whose turn it is after `moves` moves.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::First } else { Self::Second }
    }

    /// 1 or 2.
    pub fn number(self) -> u8 {
        if self == Self::First { 1 } else { 2 }
    }

    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It goes on, and this player is to move.
    Turn(Player),
    /// This player has won.
    Won(Player),
    /// The board filled up without a triple.
    Draw,
}

/// Why a starting position and a list of moves are not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    /// The rules are pro, and the starting position has a threat or a triple.
    #[error("pro rules forbid crosses within two squares of each other")]
    Start,
    /// A move of the list is illegal.
    #[error("move {number}, square {square}: {why}")]
    At {
        /// Its place in the list, from 1.
        number: usize,
        /// The square that it names.
        square: Square,
        /// What is wrong with it.
        why: IllegalMove,
    },
}

/// A starting position, a list of legal moves, and how many of them are on the board.
///
/// ```
/// use treblecross_engine::game::{Game, Outcome, Player, Position, Rules};
/// let mut game = Game::replay(Position::empty(6).unwrap(), Rules::Classic, &[4, 2, 3]).unwrap();
/// assert_eq!(game.outcome(), Outcome::Won(Player::First));
/// game.seek(1);
/// assert_eq!((game.played(), game.ahead()), (&[4][..], &[2, 3][..]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    rules: Rules,
    moves: Vec<Square>,
    cursor: usize,
}

impl Game {
    /// A game with no moves. One that starts with a threat or a triple is classic, whatever `rules`.
    pub fn new(start: Position, rules: Rules) -> Self {
        let crowded = start.squares().any(|square| start.joins_a_pair(square));
        let rules = if crowded { Rules::Classic } else { rules };
        Self { start, rules, moves: Vec::new(), cursor: 0 }
    }

    /// The game after `moves`.
    pub fn replay(start: Position, rules: Rules, moves: &[Square]) -> Result<Self, BadMove> {
        let mut game = Self::new(start, rules);
        if game.rules != rules {
            return Err(BadMove::Start);
        }
        let mut position = game.start.clone();
        let mut won = !position.triple().is_empty();
        for (number, &square) in (1..).zip(moves) {
            // Only a refused move pays for a look at the whole board.
            if won || position.check(square, rules).is_err() {
                position.play(square, rules).map_err(|why| BadMove::At { number, square, why })?;
            }
            position.toggle(square);
            won = position.joins_a_pair(square);
        }
        (game.moves, game.cursor) = (moves.to_vec(), moves.len());
        Ok(game)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Every move, on the board or ahead of it.
    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    /// The moves that are on the board.
    pub fn played(&self) -> &[Square] {
        &self.moves[..self.cursor]
    }

    /// The moves that were taken back, and can be made again.
    pub fn ahead(&self) -> &[Square] {
        &self.moves[self.cursor..]
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        let mut position = self.start.clone();
        self.played().iter().for_each(|&square| position.toggle(square));
        position
    }

    /// How the game on the board stands. Whoever is to move in a finished position has lost.
    pub fn outcome(&self) -> Outcome {
        let (position, mover) = (self.position(), Player::after(self.cursor));
        if !position.is_over(self.rules) {
            Outcome::Turn(mover)
        } else if position.is_drawn(self.rules) {
            Outcome::Draw
        } else {
            Outcome::Won(mover.other())
        }
    }

    /// Plays `square` from the position on the board, in place of the moves ahead.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position().play(square, self.rules)?;
        self.forget_ahead();
        self.moves.push(square);
        self.cursor += 1;
        Ok(())
    }

    /// Puts the first `moves` moves on the board, or all if there are fewer.
    pub fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.moves.len());
    }

    /// Makes the position on the board the end of the log.
    pub fn forget_ahead(&mut self) {
        self.moves.truncate(self.cursor);
    }

    /// The same game under `rules`, unless they forbid what is on the board. Moves ahead are
    /// kept as far as they are legal.
    pub fn under(&self, rules: Rules) -> Result<Self, BadMove> {
        let replay = |moves| Self::replay(self.start.clone(), rules, moves);
        let mut game = match replay(&self.moves) {
            Err(BadMove::At { number, .. }) if number > self.cursor => {
                replay(&self.moves[..number - 1])
            }
            whole => whole,
        }?;
        game.seek(self.cursor);
        Ok(game)
    }
}
