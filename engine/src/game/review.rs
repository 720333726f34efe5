//! Where a game was won and lost.

use super::{Analysis, Game, Player, Position, Square};

/// One move of a game, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// Who wins with best play after it, unless nobody can.
    pub leader: Option<Player>,
    /// If it threw the win away, the moves that would have won. Otherwise empty.
    pub missed: Vec<Square>,
}

/// Judges every move of the log.
///
/// ```
/// use treblecross_engine::game::{Game, Position, Rules, review};
/// let game = Game::replay(Position::empty(5).unwrap(), Rules::Pro, &[1, 4]).unwrap();
/// assert_eq!(review(&game)[0].missed, [3]);
/// ```
pub fn review(game: &Game) -> Vec<ReviewedMove> {
    let mut position = game.start().clone();
    let mut winning = Analysis::of(&position, game.rules()).winning;
    let judge = |(earlier, &square): (usize, &Square)| {
        position.toggle(square);
        let (mover, after) = (Player::after(earlier), Analysis::of(&position, game.rules()));
        let leader =
            after.mover_wins().map(|reply_wins| if reply_wins { mover.other() } else { mover });
        let before = std::mem::replace(&mut winning, after.winning);
        ReviewedMove { leader, missed: if before.contains(&square) { Vec::new() } else { before } }
    };
    game.moves().iter().enumerate().map(judge).collect()
}

/// A move that threw a win away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many moves came before it.
    pub earlier: usize,
    /// The board before it.
    pub position: Position,
    /// Its square.
    pub square: Square,
    /// The squares that would have won.
    pub winning: Vec<Square>,
}

impl Slip {
    /// The slips of `player` in the log, in order.
    pub fn all(game: &Game, player: Player) -> Vec<Self> {
        let (mut position, mut slips) = (game.start().clone(), Vec::new());
        for (earlier, &square) in game.moves().iter().enumerate() {
            if Player::after(earlier) == player {
                let winning = Analysis::of(&position, game.rules()).winning;
                if !winning.is_empty() && !winning.contains(&square) {
                    slips.push(Self { earlier, position: position.clone(), square, winning });
                }
            }
            position.toggle(square);
        }
        slips
    }

    /// If it gave a triple away, the cross that it came too close to.
    pub fn too_close_to(&self) -> Option<Square> {
        let mut near = self.square.saturating_sub(2)..=self.square + 2;
        let cross = near.find(|&square| self.position.has_cross(square));
        cross.filter(|_| self.position.completions().is_empty())
    }
}
