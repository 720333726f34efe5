//! Moves with a reason that a person can follow.

use super::{Game, Position, Rules, Square, SquareState, Win};

/// What the strategy for odd boards (take the centre, then mirror) says in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MirrorStep {
    /// Take the centre.
    Centre(Square),
    /// Answer the one cross that has no mirror image.
    Mirror {
        /// That cross.
        of: Square,
        /// Its mirror square.
        square: Square,
    },
    /// Do not mirror: this square completes a triple.
    Triple(Square),
    /// The board is symmetric about a crossed centre: it is the other side's turn.
    Wait,
}

impl MirrorStep {
    /// The next step, for as long as the strategy applies.
    ///
    /// ```
    /// use treblecross_engine::game::{MirrorStep, Rules, notation};
    /// let position = notation::read("X...X....").unwrap();
    /// assert_eq!(MirrorStep::of(&position, Rules::Pro), Some(MirrorStep::Mirror { of: 1, square: 9 }));
    /// ```
    pub fn of(position: &Position, rules: Rules) -> Option<Self> {
        let size = position.size();
        if size.is_multiple_of(2) || position.is_drawn(rules) || position.is_over(rules) {
            return None;
        }
        let centre = size.div_ceil(2);
        let lonely =
            |&square: &Square| position.has_cross(square) && !position.has_cross(size + 1 - square);
        let unmatched: Vec<Square> = position.squares().filter(lonely).collect();
        match (position.state(centre), &unmatched[..], position.completions().first()) {
            (SquareState::Free, [], None) => Some(Self::Centre(centre)),
            (SquareState::Cross, [], None) => Some(Self::Wait),
            (SquareState::Cross, &[of], None) => Some(Self::Mirror { of, square: size + 1 - of }),
            (SquareState::Cross, [_], Some(&square)) => Some(Self::Triple(square)),
            _ => None,
        }
    }

    /// The square to play, if it is the strategy's turn.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Centre(square) | Self::Mirror { square, .. } | Self::Triple(square) => {
                Some(square)
            }
            Self::Wait => None,
        }
    }
}

/// A winning move with its simplest reason, or why there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This move wins.
    Win(Win),
    /// Every move loses against best play.
    Lost,
    /// Nobody can win.
    Drawn,
}

impl Hint {
    /// The hint for the position on the board, unless the game is over.
    pub fn of(game: &Game) -> Option<Self> {
        let (position, rules) = (game.position(), game.rules());
        let no_win = if position.is_drawn(rules) { Self::Drawn } else { Self::Lost };
        (!position.is_over(rules)).then(|| Win::of(&position, rules).map_or(no_win, Self::Win))
    }

    /// The square to play, if one wins.
    pub fn square(self) -> Option<Square> {
        if let Self::Win(win) = self { Some(win.square) } else { None }
    }
}
