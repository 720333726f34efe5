//! New boards: of a typed size, at random, from a position, or set up by clicking.

use std::ops::RangeInclusive;

use engine::game::{Analysis, BadMove, Game, MOST_SQUARES, Player, Position, Rules};

use super::{Complaint, Play};
use crate::shared::model::input::read_number;
use crate::shared::model::setup::Setup;

/// The sizes that a board at random may have: long enough to think, short enough for a phone.
const VARIED_SIZES: RangeInclusive<usize> = 6..=24;

impl Play {
    pub fn size_text(&self) -> String {
        let typed = self.screen.size.as_ref().map(|size| size.text.clone());
        typed.unwrap_or_else(|| self.position().size().to_string())
    }

    /// Starts a game on an empty board of the size in the field, or gives a draft that size. An
    /// empty field asks for no other size.
    pub fn new_game(&mut self) {
        self.screen.size.take_if(|size| size.text.trim().is_empty());
        self.apply_size();
    }

    /// The same from the field itself, where an empty one is a mistake.
    pub fn apply_size(&mut self) {
        let read = |text: &str| read_number(text, 1..=MOST_SQUARES as u64).map_err(Complaint::Size);
        let size = match &mut self.screen.size {
            Some(typed) => typed.read(read).map(|size| size as usize),
            None => Some(self.position().size()),
        };
        if let Some(size) = size {
            self.start_empty(size);
        }
    }

    /// Starts a game on another board, at random among those that the person can win.
    pub fn another_board(&mut self) {
        let (now, you) = (self.position().size(), self.next_setup().you);
        let can_be_won = |&size: &usize| {
            let first_wins = !Analysis::of(&empty(size), Rules::Pro).winning.is_empty();
            size != now && first_wins == (you == Player::First)
        };
        let sizes: Vec<usize> = VARIED_SIZES.filter(can_be_won).collect();
        let size = self.rng.choice(sizes).unwrap_or(now);
        self.start_empty(size);
    }

    /// Starts a game against the next level up.
    pub fn harder_game(&mut self) {
        self.place.details.next.opponent = self.duel.setup().opponent.harder();
        self.new_game();
    }

    /// Starts a game from `start`, with the person to move.
    pub fn start_from(&mut self, start: Position) {
        let rules = self.next_rules();
        let game = Game::new(start, rules);
        let forced = game.rules() != rules && !game.start().is_over(Rules::Classic);
        self.start(Setup { game, you: Player::First, ..self.next_setup() });
        self.screen.stays_classic = forced.then_some(Complaint::StaysClassic(BadMove::Start));
    }

    /// Starts to set up a position by clicking, from the one on the board.
    pub fn edit(&mut self) {
        self.screen.draft = Some(self.position().clone());
        self.dismiss_messages();
    }

    pub fn play_draft(&mut self) {
        if let Some(draft) = self.screen.draft.take() {
            self.start_from(draft);
        }
    }

    pub(super) fn next_on(&self, size: usize) -> Setup {
        Setup { game: Game::new(empty(size), self.next_rules()), ..self.next_setup() }
    }

    fn start_empty(&mut self, size: usize) {
        if self.draft().is_some() {
            self.screen.clear();
            self.screen.draft = Some(empty(size));
        } else {
            self.start(self.next_on(size));
        }
    }
}

fn empty(size: usize) -> Position {
    Position::empty(size).expect("a size in range")
}
