//! Making moves, and stepping through them.

use engine::game::Square;

use super::Play;
use crate::shared::model::duel::Duel;
use crate::shared::model::games::{Saved, Unscored};

impl Play {
    /// The person picks a square. Their first move makes any board a game of their own, and a
    /// move inside a finished game makes another game.
    pub fn pick(&mut self, square: Square) {
        if let Some(draft) = &mut self.screen.draft {
            *draft = draft.toggled(square);
            return;
        }
        let is_for_him =
            self.duel.is_opponents_turn() && self.duel.game().ahead().first() != Some(&square);
        let (before, is_helped) = (self.duel.setup().clone(), self.shows_a_winning_square());
        if !before.is_before_friends_answer() && self.duel.pick(square) {
            self.place.details.helped |= is_helped;
            self.begin_branch(&before);
            if is_for_him {
                self.place.details.stop_counting(Unscored::MovedForHim);
            }
            self.place.details.moved = true;
            self.place.later.clear();
            self.screen.dismiss_messages();
            self.save();
        }
    }

    pub fn reply(&mut self) {
        if self.draft().is_none() && self.duel.computer_is_due() {
            self.duel.reply(self.rng.u64(..));
            self.place.later.clear();
            self.save_if_own();
        }
    }

    /// Gives away the next stage of the hint.
    pub fn ask_for_hint(&mut self) {
        self.duel.ask_for_hint();
        self.note_help();
    }

    /// The game that Undo would bring back now.
    pub fn replaced_game(&self) -> Option<Saved> {
        self.place.games.get(self.details().previous.filter(|_| !self.duel.can_undo())?)
    }

    /// Whether there is a move to take back, or a replaced game to bring back.
    pub fn can_undo(&self) -> bool {
        self.duel.can_undo() || self.replaced_game().is_some()
    }

    /// Whether Undo has left something to return to.
    pub fn can_redo(&self) -> bool {
        self.duel.can_redo() || !self.place.later.is_empty()
    }

    /// Takes a move back or, at the start of a game, brings back the game that it replaced.
    pub fn undo(&mut self) {
        match self.replaced_game() {
            Some(replaced) => {
                self.place.later.push(self.details().id);
                self.take_up(replaced.details.id);
            }
            None => self.change(Duel::undo),
        }
    }

    pub fn redo(&mut self) {
        if self.duel.can_redo() {
            self.change(Duel::redo);
        } else if let Some(id) = self.place.later.pop() {
            self.take_up(id);
        }
    }

    /// Puts the first `moves` moves on the board.
    pub fn seek(&mut self, moves: usize) {
        self.change(|duel| duel.seek(moves));
    }

    /// Lets the computer play on from an earlier move.
    pub fn forget_ahead(&mut self) {
        let before = self.duel.setup().clone();
        self.duel.forget_ahead();
        self.begin_branch(&before);
        self.dismiss_messages();
        self.save_if_own();
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Duel)) {
        let before = self.duel.setup().clone();
        change(&mut self.duel);
        self.dismiss_messages();
        if *self.duel.setup() != before {
            self.save_if_own();
        }
    }

    pub(super) fn dismiss_messages(&mut self) {
        self.screen.dismiss_messages();
        self.duel.dismiss_refusal();
    }

    pub(super) fn save(&mut self) {
        self.place.save(self.duel.setup());
    }

    /// A board from elsewhere is not saved until the person moves in it.
    fn save_if_own(&mut self) {
        if !self.place.is_from_link() {
            self.save();
        }
    }
}
