//! Where a mission or a puzzle went wrong.

use engine::game::{Player, Run, Slip, Square};

use super::duel::Duel;
use super::progress::is_lost_cause;

/// The moment at which a mission or a puzzle was lost. It names no winning square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The person took the side that loses, and never had a chance.
    WrongSide(Player),
    /// This square was played while three in a row were on offer.
    MissedTriple(Square),
    /// The first square was played within two of the cross on the second.
    Poisoned(Square, Square),
    /// This square was safe, but left these runs, which do not cancel.
    Unbalanced(Square, Vec<Run>),
}

impl Loss {
    /// Why the person has lost or is bound to, from the move that decided it on.
    pub fn foreseen(duel: &Duel) -> Option<Self> {
        is_lost_cause(duel).then(|| Self::cause(duel))
    }

    fn cause(duel: &Duel) -> Self {
        let you = duel.setup().you;
        let Some(Slip { position: before, square, .. }) = Slip::all(duel.game(), you).pop() else {
            return Self::WrongSide(you);
        };
        let is_close = |&cross: &Square| cross.abs_diff(square) <= 2 && before.has_cross(cross);
        match before.squares().find(is_close) {
            _ if !before.completions().is_empty() => Self::MissedTriple(square),
            Some(cross) => Self::Poisoned(square, cross),
            None => Self::Unbalanced(square, before.toggled(square).runs()),
        }
    }
}
