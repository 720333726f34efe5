//! The Play page of one tab: the game, its place among the person's games, and the screen. Each
//! part answers for itself, and `Play` has the actions that touch more than one.

mod boards;
mod friend;
mod help;
mod moves;
mod opening;
mod place;
mod screen;
mod settings;
#[cfg(test)]
mod tests;

use engine::game::{Game, Player, Position};
use fastrand::Rng;

pub use help::Lecture;
pub use opening::Deleted;
pub use place::Bookmark;
pub use screen::Complaint;

use crate::shared::model::duel::Duel;
use crate::shared::model::games::{Details, Games, PlayLink, Saved};
use crate::shared::model::setup::{Opponent, Setup};
use crate::shared::model::store::Store;
use place::{Origin, Place};
use screen::Screen;

#[derive(Clone, Debug)]
pub struct Play {
    duel: Duel,
    pub place: Place,
    pub screen: Screen,
    rng: Rng,
}

impl Play {
    /// Opens the game that the person last moved in or started. `seed` must differ between tabs.
    pub fn new(store: Store, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let place = Place::new(Games::open(store), rng.fork());
        let mut play =
            Self { duel: Duel::new(Setup::default()), place, screen: Screen::default(), rng };
        play.resume();
        play
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn details(&self) -> &Details {
        &self.place.details
    }

    /// The position being set up by clicking.
    pub fn draft(&self) -> Option<&Position> {
        self.screen.draft.as_ref()
    }

    /// The position in sight: the draft while there is one.
    pub fn position(&self) -> &Position {
        self.draft().unwrap_or(self.duel.position())
    }

    /// The link to the game on screen. That of a friend's game says whose address it is, since a
    /// phone's Share button sends it as it stands.
    pub fn link(&self) -> PlayLink {
        let setup = self.duel.setup().clone();
        let is_owners = setup.opponent == Opponent::Friend && self.place.id().is_some();
        let id = match self.place.origin {
            Origin::Link(id) => id,
            _ => is_owners.then(|| self.details().in_links()),
        };
        PlayLink { setup, overlay: self.overlay(), id, is_owners }
    }

    /// What the history entry should hold beside that.
    pub fn bookmark(&self) -> Option<Bookmark> {
        self.place.id().map(|_| Bookmark(self.as_saved()))
    }

    fn as_saved(&self) -> Saved {
        Saved { setup: self.duel.setup().clone(), details: self.place.details }
    }

    /// The link to what is in sight: the draft while there is one.
    pub fn link_in_sight(&self) -> PlayLink {
        let mut link = PlayLink { id: None, is_owners: false, ..self.link() };
        if let Some(draft) = self.draft() {
            let game = Game::new(draft.clone(), self.duel.game().rules());
            link.setup = Setup { game, you: Player::First, ..link.setup };
        }
        link
    }
}
