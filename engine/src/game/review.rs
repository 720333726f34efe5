//! Where a game was won and lost.

use super::{Analysis, Game, Player, Square};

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
