//! The exploration of the sequence of nim values.
//!
//! [`Explorer`] does no long work itself. It says what is wanted next ([`Step`], [`OctalRun`]), and
//! is told what came of it.

mod beat;
pub mod fold;
mod games;
mod inbox;
mod inventory;
mod link;
mod look_up;
mod numbering;
pub mod published;
pub mod raster;
pub mod record;
mod run;
mod saving;
mod sequence;
mod study;
#[cfg(test)]
mod tests;
mod typed;
mod viewport;
mod visit;

pub use beat::{Measuring, Sample};
pub use inbox::Inbox;
pub use inventory::{BATCH, Inventory};
// The name that it was released under.
pub use link::{DEFAULT_HEAPS, DEFAULT_UPTO, MOST_CORES, NimLink};
pub use look_up::Finding;
pub use look_up::LookUp;
pub use numbering::Numbering;
pub use run::{OctalRun, Step};
pub use saving::StorageState as Keeping;
pub use saving::StorageState;
pub use sequence::{Rare, Sequence};
pub use study::{Phase, Study};
pub use study::{SEARCH_HEAPS, SLOW_SEARCH_HEAPS};
pub use typed::Typed;
pub use viewport::{Heights, Viewport, ticks};

use engine::nim::octal::{BadCode, Octal};

use crate::shared::model::store::Store;
use published::Figure;

/// The state of the Nim page.
#[derive(Debug)]
pub struct Explorer {
    store: Store,
    treblecross: Study,
    /// The other games of this visit, the oldest first. Only one that is shown runs.
    others: Vec<Study>,
    /// The game that is shown in Treblecross's place. Treblecross's run goes on meanwhile.
    shown: Option<Octal>,
    /// The other games that the person has done something in, as this tab last saw them.
    own: Vec<Octal>,
    /// The field for a code.
    code: Typed<BadCode>,
    /// Whether Treblecross has been shown. Until then nothing is read or computed for it.
    started: bool,
    /// Whether Treblecross is numbered by heap, as the literature does.
    pub by_heaps: bool,
    /// The most workers to compute with.
    pub cores: Option<usize>,
    /// The stored records that this run has yet to read, once the database has been surveyed.
    unread: Option<Inventory>,
    storage: StorageState,
    /// How often the database has failed to answer a run.
    missed_answers: u32,
    reproduced: Vec<Figure>,
    beats: beat::Beats,
    /// Treblecross as a link, or the person's last change, left it.
    unchanged: NimLink,
    /// How the person left it, while a link shows it otherwise.
    own_view: Option<NimLink>,
}

impl Explorer {
    /// As it was left in an earlier visit.
    pub fn new(store: Store) -> Self {
        let link = visit::left(&store).unwrap_or_default();
        let mut explorer = Self {
            treblecross: Study::new(&link),
            others: Vec::new(),
            shown: None,
            own: games::own_games(&store),
            code: Typed::new(games::SUGGESTED_CODE.into()),
            started: false,
            by_heaps: link.by_heaps,
            cores: link.cores,
            unread: None,
            storage: StorageState::Stored(Inventory::default()),
            missed_answers: 0,
            reproduced: published::reproduced(&store),
            beats: beat::Beats::default(),
            unchanged: link,
            own_view: None,
            store,
        };
        explorer.unchanged = explorer.link_to(&explorer.treblecross);
        explorer
    }

    /// The game that is shown.
    pub fn study(&self) -> &Study {
        self.others.iter().find(|study| study.game() == self.shown).unwrap_or(&self.treblecross)
    }

    /// The game that is shown, to zoom or to fold it.
    pub fn study_mut(&mut self) -> &mut Study {
        let other = self.others.iter_mut().find(|study| study.game() == self.shown);
        other.unwrap_or(&mut self.treblecross)
    }

    /// Treblecross's values, whatever is shown.
    pub fn treblecross(&self) -> &Sequence {
        &self.treblecross.sequence
    }

    /// How the shown game's values are numbered for a person.
    pub fn numbering(&self) -> Numbering {
        match self.shown {
            Some(_) => Numbering::Heaps { first: 0 },
            None => Numbering::of_treblecross(self.by_heaps),
        }
    }

    /// Whether this browser has reproduced `figure`.
    pub fn has_reproduced(&self, figure: Figure) -> bool {
        self.reproduced.contains(&figure)
    }
}
