//! The one controller of every game on screen: Play's, a mission's, a puzzle's or the lesson's.

#[cfg(test)]
mod tests;

use engine::game::{
    Analysis, BadMove, Game, Hint, IllegalMove, Level, Outcome, Player, Position, Rules, Square,
};

use super::setup::{Opponent, Setup};

/// How much of a hint has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    /// What to look for.
    Idea,
    /// In which part of the board.
    Region,
    /// The square, and its reason.
    Square,
}

/// A game being played. Its position, outcome and analysis are worked out once a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    setup: Setup,
    position: Position,
    outcome: Outcome,
    analysis: Analysis,
    hint: Option<(Hint, HintStage)>,
    refusal: Option<(Square, IllegalMove)>,
}

impl Duel {
    pub fn new(setup: Setup) -> Self {
        let (position, outcome) = (setup.game.position(), setup.game.outcome());
        let analysis = Analysis::of(&position, setup.game.rules());
        Self { setup, position, outcome, analysis, hint: None, refusal: None }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.setup.game
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The hint that was asked for in this position, and how much of it to tell.
    pub fn hint(&self) -> Option<(Hint, HintStage)> {
        self.hint
    }

    /// The square that was just picked in vain, and why.
    pub fn refusal(&self) -> Option<(Square, IllegalMove)> {
        self.refusal
    }

    /// Whether the game on the board has ended.
    pub fn is_over(&self) -> bool {
        !matches!(self.outcome, Outcome::Turn(_))
    }

    /// Whether someone at this screen has won.
    pub fn is_won(&self) -> bool {
        matches!(self.outcome, Outcome::Won(winner) if self.setup.is_here(winner))
    }

    /// Whether the computer or a friend has won.
    pub fn is_lost(&self) -> bool {
        matches!(self.outcome, Outcome::Won(winner) if !self.setup.is_here(winner))
    }

    /// Whether the turn is the computer's or a friend's, wherever in the move list.
    pub fn is_opponents_turn(&self) -> bool {
        matches!(self.outcome, Outcome::Turn(mover) if !self.setup.is_here(mover))
    }

    /// Whether the computer is to move now. It moves only at the end of the move list.
    pub fn computer_is_due(&self) -> bool {
        self.setup.opponent.is_computer()
            && self.is_opponents_turn()
            && self.game().ahead().is_empty()
    }

    /// Whether a square picked now would be the person's move. At an earlier move they may play
    /// for the computer, but never for a friend.
    pub fn awaits_person(&self) -> bool {
        match self.setup.opponent {
            Opponent::Friend => !self.is_opponents_turn(),
            _ => !self.computer_is_due(),
        }
    }

    /// The person picks a square. Returns whether that was a move.
    pub fn pick(&mut self, square: Square) -> bool {
        // The second half of a double tap, which may come after the computer's reply.
        let recent = if self.setup.opponent.is_computer() { 2 } else { 1 };
        let repeated = self.game().played().iter().rev().take(recent).any(|&last| last == square);
        if repeated || !self.awaits_person() {
            return false;
        }
        match self.setup.game.play(square) {
            Ok(()) => self.work_out(),
            Err(why) => self.refusal = Some((square, why)),
        }
        self.refusal.is_none()
    }

    /// The computer moves, if it is due. `chance` decides where the setup has no seed.
    pub fn reply(&mut self, chance: u64) {
        let (game, seed) = (self.game(), self.setup.seed.unwrap_or(chance));
        let square = match self.setup.opponent {
            _ if !self.computer_is_due() => None,
            Opponent::Computer(level) => level.choose(game, seed),
            Opponent::Mirror => {
                Hint::of(game).and_then(Hint::square).or_else(|| Level::Perfect.choose(game, seed))
            }
            Opponent::Human | Opponent::Friend => None,
        };
        if square.is_some_and(|square| self.setup.game.play(square).is_ok()) {
            self.work_out();
        }
    }

    /// Gives away the next stage of the hint. Where no move wins there is only the last.
    pub fn ask_for_hint(&mut self) {
        self.refusal = None;
        self.hint = match self.hint {
            None => Hint::of(self.game()).map(|hint| match hint.square() {
                Some(_) => (hint, HintStage::Idea),
                None => (hint, HintStage::Square),
            }),
            Some((hint, HintStage::Idea)) => Some((hint, HintStage::Region)),
            Some((hint, _)) => Some((hint, HintStage::Square)),
        };
    }

    /// The squares that the hint has narrowed the move down to, in its middle stage.
    pub fn hinted_region(&self) -> Option<std::ops::RangeInclusive<Square>> {
        const WIDTH: usize = 4;
        let Some((hint, HintStage::Region)) = self.hint else { return None };
        let square = hint.square()?;
        // Cut by a fixed grid, so that the square is no likelier to lie in the middle.
        let last = square.next_multiple_of(WIDTH).min(self.position.size());
        Some(last.saturating_sub(WIDTH) + 1..=last)
    }

    /// Whether there is an earlier turn of the person's to go back to.
    pub fn can_undo(&self) -> bool {
        self.previous_turn().is_some()
    }

    /// Whether there are moves that were taken back.
    pub fn can_redo(&self) -> bool {
        !self.game().ahead().is_empty()
    }

    /// Goes back to the person's last turn.
    pub fn undo(&mut self) {
        if let Some(moves) = self.previous_turn() {
            self.seek(moves);
        }
    }

    /// Goes forward to the person's next turn.
    pub fn redo(&mut self) {
        let next = self.game().played().len() + 1;
        self.seek(if self.setup.is_here(Player::after(next)) { next } else { next + 1 });
    }

    /// Puts the first `moves` moves on the board.
    pub fn seek(&mut self, moves: usize) {
        self.setup.game.seek(moves);
        self.work_out();
    }

    /// Makes the position on the board the end of the log, so that the computer plays on from it.
    pub fn forget_ahead(&mut self) {
        self.setup.game.forget_ahead();
    }

    /// Starts again from the first position.
    pub fn restart(&mut self) {
        self.seek(0);
        self.forget_ahead();
    }

    /// Plays on under `rules`, unless they forbid what is on the board.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), BadMove> {
        self.setup.game = self.game().under(rules)?;
        self.work_out();
        Ok(())
    }

    /// Takes the message about a refused square away.
    pub fn dismiss_refusal(&mut self) {
        self.refusal = None;
    }

    fn previous_turn(&self) -> Option<usize> {
        (0..self.game().played().len()).rfind(|&moves| self.setup.is_here(Player::after(moves)))
    }

    fn work_out(&mut self) {
        *self = Self::new(self.setup.clone());
    }
}
