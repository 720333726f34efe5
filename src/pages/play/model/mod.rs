//! The Play page of one tab: the game, its place among the person's games, and the screen.

mod boards;
mod friend;
mod moves;
mod opening;
mod place;
mod screen;
mod settings;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use crate::shared::model::games::link::{Overlay, PlayLink};
pub use place::Bookmark;
pub use screen::Complaint;

use engine::game::{Game, Player, Position};

use crate::shared::model::duel::Duel;
use crate::shared::model::games::{Details, GameId, Games, Score};
use crate::shared::model::setup::Setup;
use crate::shared::model::store::Store;
use place::{Origin, Place};
use screen::Screen;

/// The Play page of one tab.
#[derive(Clone, Debug)]
pub struct Play {
    duel: Duel,
    place: Place,
    screen: Screen,
    rng: Rng,
}

impl Play {
    /// Opens the game that the person last moved in or started. `seed` must differ between tabs.
    pub fn new(store: Store, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let place = Place::fresh(Games::open(store), rng.fork());
        let mut play =
            Self { duel: Duel::new(Setup::default()), place, screen: Screen::default(), rng };
        play.resume();
        play
    }

    /// The game on screen.
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The person's games.
    pub fn games(&self) -> &Games {
        &self.place.games
    }

    /// The results against the computer.
    pub fn score(&self) -> Score {
        self.place.games.score()
    }

    /// The position being set up by clicking.
    pub fn draft(&self) -> Option<&Position> {
        self.screen.draft.as_ref()
    }

    /// The position in sight: the draft while there is one.
    pub fn position(&self) -> &Position {
        self.draft().unwrap_or(self.duel.position())
    }

    /// Why the last request was not met in full.
    pub fn complaint(&self) -> Option<&Complaint> {
        self.screen.complaint()
    }

    /// The link to the game on screen.
    pub fn link(&self) -> PlayLink {
        let id = if let Origin::Link(id) = self.place.origin { id } else { None };
        PlayLink { setup: self.duel.setup().clone(), overlay: self.overlay(), id }
    }

    /// The link to what is in sight: the draft while there is one.
    pub fn link_in_sight(&self) -> PlayLink {
        let mut link = PlayLink { id: None, ..self.link() };
        if let Some(draft) = self.draft() {
            let game = Game::new(draft.clone(), self.duel.game().rules());
            link.setup = Setup { game, you: Player::First, ..link.setup };
        }
        link
    }

    /// What the history entry should hold, if the game on screen is one of the person's.
    pub fn bookmark(&self) -> Option<Bookmark> {
        self.id().map(|id| Bookmark { id, stamp: self.details().stamp })
    }

    /// The id of the game on screen, if it is one of the person's.
    pub fn id(&self) -> Option<GameId> {
        self.place.is_saved().then_some(self.details().id)
    }

    /// Whether the board was opened from elsewhere, and has not been moved in.
    pub fn is_from_link(&self) -> bool {
        matches!(self.place.origin, Origin::Link(_))
    }

    /// Whether the menu's Play is to lead to this very board: it is in sight and the latest game,
    /// or it is the link by which a person with no games of their own came.
    pub fn is_home(&self, in_sight: bool) -> bool {
        match self.place.latest {
            Some(latest) => in_sight && self.id() == Some(latest),
            None => self.place.came_by == Some(self.details().id),
        }
    }

    /// Notes that the board on screen is the one by which the visit began.
    pub fn mark_arrival(&mut self) {
        self.place.came_by = Some(self.details().id);
    }

    /// Whether the person has a game of their own to go back to.
    pub fn has_games(&self) -> bool {
        self.place.latest.is_some()
    }

    pub fn details(&self) -> &Details {
        &self.place.details
    }
}
