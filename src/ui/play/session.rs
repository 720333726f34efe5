//! The game on the Play page, with the games that it replaced.

use crate::game::{Game, IllegalMove, Player, Square};
use crate::ui::link::Setup;

/// How many replaced games can be brought back.
const REMEMBERED: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub setup: Setup,
    /// Undo at the start of a game goes on to the last of these.
    earlier: Vec<Setup>,
    /// And redo at its end comes back through these.
    later: Vec<Setup>,
}

impl Session {
    pub fn new(setup: Setup) -> Self {
        Self { setup, earlier: Vec::new(), later: Vec::new() }
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.setup.game.play(square)?;
        self.later.clear();
        Ok(())
    }

    /// Starts `game` in place of the current one, which undo can bring back.
    pub fn replace(&mut self, game: Game) {
        if game != self.setup.game {
            self.earlier.drain(..self.earlier.len().saturating_sub(REMEMBERED - 1));
            self.earlier.push(self.setup.clone());
            self.later.clear();
            self.setup.game = game;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.previous_turn().is_some() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.setup.game.ahead().is_empty() || !self.later.is_empty()
    }

    /// Whether undo would bring back a replaced game that had moves.
    pub fn undo_restores(&self) -> bool {
        self.previous_turn().is_none()
            && self.earlier.last().is_some_and(|setup| !setup.game.moves().is_empty())
    }

    pub fn undo(&mut self) {
        if let Some(moves) = self.previous_turn() {
            self.setup.game.seek(moves);
        } else if let Some(setup) = self.earlier.pop() {
            let left = self.swap(setup);
            self.later.push(left);
        }
    }

    pub fn redo(&mut self) {
        let next = self.setup.game.played().len() + 1;
        if !self.setup.game.ahead().is_empty() {
            self.setup.game.seek(next + usize::from(!self.is_persons_turn(next)));
        } else if let Some(setup) = self.later.pop() {
            let left = self.swap(setup);
            self.earlier.push(left);
        }
    }

    /// The number of moves at which a person last had the turn.
    fn previous_turn(&self) -> Option<usize> {
        (0..self.setup.game.played().len()).rfind(|&moves| self.is_persons_turn(moves))
    }

    fn is_persons_turn(&self, moves: usize) -> bool {
        self.setup.computer.is_none() || Player::after(moves) == self.setup.you
    }

    /// The overlay is the viewer's choice, and stays as it is.
    fn swap(&mut self, setup: Setup) -> Setup {
        let overlay = self.setup.overlay;
        std::mem::replace(&mut self.setup, Setup { overlay, ..setup })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Position, Rules};

    fn against_the_computer(you: Player, moves: &[Square]) -> Session {
        let game = Game::replay(Position::empty(30).unwrap(), Rules::Pro, moves).unwrap();
        Session::new(Setup { game, you, ..Setup::default() })
    }

    #[test]
    fn undo_and_redo_stop_at_the_persons_turns() {
        let mut session = against_the_computer(Player::Second, &[1, 5, 9, 13]);
        let mut after = |step: fn(&mut Session)| {
            step(&mut session);
            (session.setup.game.played().len(), session.can_undo())
        };
        assert_eq!(after(Session::undo), (3, true));
        assert_eq!(after(Session::undo), (1, false));
        assert_eq!(after(Session::redo), (3, true));
        assert_eq!(after(Session::redo), (4, true));
    }

    #[test]
    fn a_replaced_game_comes_back_and_goes_again() {
        let mut session = against_the_computer(Player::First, &[1, 5]);
        let old = session.setup.clone();
        session.replace(Setup::default().game);
        session.replace(Setup::default().game);
        assert!(session.undo_restores());
        session.undo();
        assert_eq!(session.setup, old);
        session.redo();
        assert_eq!(session.setup, Setup::default());
    }
}
