//! The exploration of a game's nim values.
//!
//! Nothing here does long work. A [`Study`] says what it wants next, and is told what came of it.

mod beat;
pub mod fold;
mod games;
mod inventory;
mod link;
mod numbering;
pub mod published;
pub mod raster;
pub mod record;
mod sequence;
mod storage;
mod study;
#[cfg(test)]
mod tests;
mod tuning;
mod viewport;
mod visit;

pub use beat::{Measuring, Sample};
pub use inventory::Inventory;
pub use link::{NimLink, farthest_look_up};
pub use numbering::Numbering;
pub use storage::StorageState;
pub use study::{Finding, Phase, Step, Study};
pub use tuning::Tuning;
pub use viewport::{Heights, Viewport, ticks};

use engine::nim::octal::{BadCode, Octal};

use crate::shared::model::input::Typed;
use crate::shared::model::store::Store;

/// The games of this visit, and which of them is shown.
#[derive(Debug)]
pub struct Explorer {
    store: Store,
    /// Treblecross, and then the other games, the oldest first.
    studies: Vec<Study>,
    /// Treblecross's run goes on while another game is shown.
    shown: Option<Octal>,
    /// The other games that the person has done something in, as this tab last saw them.
    own: Vec<Octal>,
    pub code: Typed<BadCode>,
    /// Whether Treblecross has been shown. Until then nothing is read or computed for it.
    pub started: bool,
    /// Whether Treblecross is numbered by heap, as the literature does.
    pub by_heaps: bool,
    pub cores: Option<usize>,
    pub reproduced: published::Reproduced,
    pub beats: beat::Beats,
    /// Treblecross as a link, or the person's last change, left it.
    unchanged: NimLink,
    /// How the person left it, while a link shows it otherwise.
    own_view: Option<NimLink>,
}

impl Explorer {
    /// As it was left in an earlier visit.
    pub fn new(store: Store) -> Self {
        let link = visit::left(&store, None).unwrap_or_default();
        let treblecross = Study::new(&link);
        Self {
            unchanged: NimLink { by_heaps: link.by_heaps, cores: link.cores, ..treblecross.link() },
            studies: vec![treblecross],
            shown: None,
            own: visit::own_games(&store),
            code: Typed::of(games::SUGGESTED_CODE),
            started: false,
            by_heaps: link.by_heaps,
            cores: link.cores,
            reproduced: published::Reproduced::new(&store),
            beats: beat::Beats::default(),
            own_view: None,
            store,
        }
    }

    pub fn study(&self) -> &Study {
        self.study_of(self.shown).unwrap_or(&self.studies[0])
    }

    pub fn study_mut(&mut self) -> &mut Study {
        let place = self.studies.iter().position(|study| study.game() == self.shown);
        &mut self.studies[place.unwrap_or(0)]
    }

    pub fn study_of(&self, game: Option<Octal>) -> Option<&Study> {
        self.studies.iter().find(|study| study.game() == game)
    }

    /// Hands news to the study of `game`, whether it is shown or not.
    pub fn tell(&mut self, game: Option<Octal>, news: impl FnOnce(&mut Study)) {
        if let Some(study) = self.studies.iter_mut().find(|study| study.game() == game) {
            news(study);
            self.reproduced.check(study, &self.store);
        }
    }

    /// How the shown game's values are numbered for a person.
    pub fn numbering(&self) -> Numbering {
        match self.shown {
            Some(_) => Numbering::Heaps { first: 0 },
            None => Numbering::of_treblecross(self.by_heaps),
        }
    }
}
