//! A mission being played.

use engine::game::{Hint, Player};

use super::{Help, Mission};
use crate::shared::model::games::link::Overlay;
use crate::shared::model::picture::Picture;
use crate::shared::model::progress::{Attempt, Series};
use crate::shared::model::store::Store;

#[derive(Clone, Debug)]
pub struct MissionRun {
    pub mission: Mission,
    pub attempt: Attempt,
    chose_first: bool,
}

impl MissionRun {
    /// Takes up the game that was left unfinished, or else sets the board.
    pub fn open(store: Store, mission: Mission) -> Self {
        let name = format!("mission-{}", mission.number());
        let mut attempt = Attempt::open(store, name, mission.start());
        attempt.prizes = vec![(Series::MISSIONS, mission.number())];
        let mut run = Self { mission, attempt, chose_first: false };
        if run.attempt.duel().is_over() {
            run.retry();
        }
        run
    }

    /// Whether the person is still to say who starts. Playing a square says it too.
    pub fn is_choosing(&self) -> bool {
        self.mission.offers_choice() && !self.chose_first && !self.attempt.has_begun()
    }

    pub fn choose(&mut self, you: Player) {
        if self.is_choosing() {
            self.chose_first = you == Player::First;
            self.attempt.restart(you);
        }
    }

    pub fn retry(&mut self) {
        self.chose_first = false;
        self.attempt.restart(Player::First);
    }

    /// Whether there is anything to take back by [`Self::retry`].
    pub fn can_retry(&self) -> bool {
        self.chose_first || self.attempt.has_begun()
    }

    /// Whether hints are on offer: once a game has been lost, so that nobody is stuck for good.
    pub fn offers_hints(&self) -> bool {
        let effort = self.attempt.effort();
        self.mission.help() < Help::Values && (effort.losses > 0 || effort.solved)
    }

    /// The board, with the help that the mission gives.
    pub fn picture(&self) -> Picture {
        let duel = self.attempt.duel();
        let bare = Picture::of_duel(duel, Overlay::Off);
        match self.mission.help() {
            Help::Bare => bare,
            Help::Move if !duel.is_opponents_turn() => {
                bare.with_shade().advising(Hint::of(duel.game()).and_then(Hint::square))
            }
            Help::Poison | Help::Move => bare.with_shade(),
            Help::Runs | Help::Sum => bare.with_runs(&duel.analysis().runs),
            // The winning moves of Dr. No's turn would pass for one's own.
            Help::Values if duel.is_opponents_turn() => bare.with_runs(&duel.analysis().runs),
            Help::Values => bare.with_values(duel.analysis()),
        }
    }
}
