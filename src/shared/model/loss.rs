//! Where a game against Dr. No went wrong, and which mission teaches what was missing.

use engine::game::{Idea, Player, Slip, Win};

use super::address::{Address, Page};
use super::duel::Duel;
use super::games::PlayLink;
use super::progress::is_lost_cause;

/// The moment at which the person lost a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// They took this side, which never had a winning move.
    Side(Player),
    /// The last move that threw the win away, and the simplest one that would have kept it.
    Slip(Slip, Win),
}

impl Loss {
    /// Why the person has lost the game on the board, if they have.
    pub fn of(duel: &Duel) -> Option<Self> {
        duel.is_lost().then(|| Self::foreseen(duel)).flatten()
    }

    /// The same, from the move that decided it on.
    pub fn foreseen(duel: &Duel) -> Option<Self> {
        let (game, you) = (duel.game(), duel.setup().you);
        match is_lost_cause(duel).then(|| Slip::all(game, you).pop())? {
            Some(slip) => Win::of(&slip.position, game.rules()).map(|win| Self::Slip(slip, win)),
            None => Some(Self::Side(you)),
        }
    }

    pub fn slip(&self) -> Option<&Slip> {
        if let Self::Slip(slip, _) = self { Some(slip) } else { None }
    }

    /// The name of the idea that was missing, and the number of the mission that teaches it.
    /// Not giving a triple away comes before any idea about runs.
    pub fn idea(&self) -> (&'static str, u32) {
        let Self::Slip(slip, win) = self else { return ("side", 7) };
        match win.idea {
            Idea::Triple => ("triple", 1),
            _ if slip.too_close_to().is_some() => ("triple", 2),
            Idea::LastSquare => ("last-square", 3),
            Idea::EqualRuns => ("equal-runs", 6),
            Idea::EqualValues => ("equal-values", 11),
            Idea::Sum => ("sum", 9),
        }
    }

    /// The link to that mission. It holds the lost game, for the mission's win to lead back to.
    pub fn training(&self, back: PlayLink) -> Address {
        let mut address = Address::from(Page::MISSIONS).with("m", self.idea().1.to_string());
        address.pairs.extend(back.pairs());
        address
    }
}
