//! The help that the person has, what it costs, and the road from a loss to a win without any.

use engine::game::{Game, MirrorStep};

use super::Play;
use crate::shared::model::duel::HintStage;
use crate::shared::model::games::{Overlay, Unscored};
use crate::shared::model::loss::Loss;
use crate::shared::model::setup::Setup;

/// What a class is shown, in the order of a clicker's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lecture {
    Bare,
    Shaded,
    Values,
    Sum,
    Moves,
}

impl Lecture {
    const ALL: [Self; 5] = [Self::Bare, Self::Shaded, Self::Values, Self::Sum, Self::Moves];
}

impl Play {
    /// What the board shows of the nim values.
    pub fn overlay(&self) -> Overlay {
        self.details().overlay
    }

    /// Shows more or less of the nim values.
    pub fn set_overlay(&mut self, overlay: Overlay) {
        (self.place.details.overlay, self.screen.holds_back) = (overlay, false);
        self.dismiss_messages();
        self.note_help();
    }

    /// Switches the values off, or on again as they were.
    pub fn switch_overlay(&mut self) {
        let now = self.overlay();
        let before = self.screen.switched_off.take().unwrap_or(Overlay::Full);
        self.screen.switched_off = Some(now).filter(|&now| now != Overlay::Off);
        self.set_overlay(if now == Overlay::Off { before } else { Overlay::Off });
    }

    pub fn lecture(&self) -> Lecture {
        match (self.overlay(), self.screen.holds_back) {
            (Overlay::Off, false) => Lecture::Bare,
            (Overlay::Off, true) => Lecture::Shaded,
            (Overlay::Runs, true) => Lecture::Values,
            (Overlay::Runs, false) => Lecture::Sum,
            (Overlay::Full, _) => Lecture::Moves,
        }
    }

    /// Goes so many steps on in the lecture, or back.
    pub fn lecture_on(&mut self, steps: isize) {
        let place = (self.lecture() as usize).checked_add_signed(steps);
        let Some(&step) = place.and_then(|place| Lecture::ALL.get(place)) else { return };
        self.set_overlay(match step {
            Lecture::Bare | Lecture::Shaded => Overlay::Off,
            Lecture::Values | Lecture::Sum => Overlay::Runs,
            Lecture::Moves => Overlay::Full,
        });
        self.screen.holds_back = matches!(step, Lecture::Shaded | Lecture::Values);
    }

    /// While the guide is on and an odd board is in play: its step, if the strategy applies.
    pub fn guidance(&self) -> Option<Option<MirrorStep>> {
        let position = self.duel.position();
        let applies = self.screen.guide && position.size() % 2 == 1 && !self.duel.is_over();
        applies.then(|| MirrorStep::of(position, self.duel.game().rules()))
    }

    /// Whether a win now would be a helped one.
    pub fn is_helped(&self) -> bool {
        self.details().helped || !self.duel.is_over() && self.shows_a_winning_square()
    }

    /// What Dr. No dares a winner to play with, if there is some help left to take away.
    pub fn less_help(&self) -> Option<Overlay> {
        let less = match (self.overlay(), self.details().helped) {
            (Overlay::Full, _) | (Overlay::Runs, true) => Overlay::Runs,
            (Overlay::Runs, false) | (Overlay::Off, true) => Overlay::Off,
            (Overlay::Off, false) => return None,
        };
        (self.duel.is_won() && self.duel.setup().opponent.is_computer()).then_some(less)
    }

    /// Starts the same board with that.
    pub fn take_dare(&mut self) {
        let Some(less) = self.less_help() else { return };
        self.screen.guide = false;
        self.start(self.replayed(0));
        self.set_overlay(less);
    }

    /// Why the person has lost to Dr. No, if they have.
    pub fn loss(&self) -> Option<Loss> {
        self.duel.setup().opponent.is_computer().then(|| Loss::of(&self.duel)).flatten()
    }

    /// Starts a new game from before the slip, or else on the side that had the win.
    pub fn play_from_slip(&mut self) {
        match self.loss() {
            Some(Loss::Slip(slip, _)) => self.start(self.replayed(slip.earlier)),
            Some(Loss::Side(you)) => self.start(Setup { you: you.other(), ..self.replayed(0) }),
            None => return,
        }
        if !self.duel.game().moves().is_empty() {
            self.place.details.stop_counting(Unscored::Branch);
            self.save();
        }
    }

    pub(super) fn shows_a_winning_square(&self) -> bool {
        let hint = self.duel.hint().filter(|(hint, _)| hint.square().is_some());
        self.overlay() == Overlay::Full
            || hint.is_some_and(|(_, stage)| stage != HintStage::Idea)
            || self.guidance().flatten().and_then(MirrorStep::square).is_some()
    }

    /// Help that was seen stays seen. But one may pass the marks of an empty board on the way to
    /// the runs' values.
    pub(super) fn note_help(&mut self) {
        let is_passing = self.duel.position().is_blank() && self.duel.hint().is_none();
        let is_open = self.duel.setup().result().is_none();
        self.place.details.helped |= is_open && !is_passing && self.shows_a_winning_square();
        self.place.save_choices();
    }

    /// The next game: the first `moves` of this one, with the person on the same side.
    fn replayed(&self, moves: usize) -> Setup {
        let (now, next) = (self.duel.setup(), self.next_setup());
        let (start, moves) = (now.game.start(), &now.game.moves()[..moves]);
        let replay = |rules| Game::replay(start.clone(), rules, moves).ok();
        let game = replay(self.next_rules()).or_else(|| replay(now.game.rules()));
        Setup { game: game.unwrap_or(next.game), you: now.you, ..next }
    }
}
