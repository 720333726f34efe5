//! The exploration of the sequence of nim values.
//!
//! [`Explorer`] does no long work itself. It says what is wanted next ([`Step`], [`OctalRun`]), and
//! is told what came of it.

pub mod fold;
mod inbox;
mod inventory;
mod keeping;
mod link;
mod look_up;
mod numbering;
pub mod published;
pub mod raster;
pub mod record;
mod run;
mod sequence;
mod study;
mod typed;
mod viewport;

pub use inbox::Inbox;
pub use inventory::{BATCH, Inventory};
pub use keeping::Keeping;
pub use link::{DEFAULT_HEAPS, DEFAULT_UPTO, MOST_CORES, NimLink};
pub use look_up::LookUp;
pub use numbering::Numbering;
pub use run::{OctalRun, Step};
pub use sequence::{Rare, Sequence};
pub use study::{Phase, Study};
pub use typed::Typed;
pub use viewport::{Heights, Viewport, ticks};

use super::address::Query;
use super::store::Store;
use crate::nim::octal::{BadCode, Octal};
use published::Figure;

/// Its text is the version, and the keys of the link to Treblecross as it was left.
const KEY: &str = "treblecross.explorer";
const VERSION: &str = "1:";

/// Officers, which is unsolved too.
const SUGGESTED_CODE: &str = "0.6";

/// The state of the Nim page.
///
/// ```
/// use treblecross::model::explorer::{Explorer, NimLink, Step};
/// let mut explorer = Explorer::new(treblecross::model::store::Store::in_memory());
/// explorer.open(&NimLink::up_to(4));
/// assert_eq!(explorer.step(), Step::Survey);
/// explorer.surveyed(Some(Default::default()));
/// assert_eq!(explorer.step(), Step::Compute { last: 4, cores: None });
/// explorer.computed(None, 1, &[1, 1, 1, 2], 0.0);
/// assert_eq!(explorer.step(), Step::Rest);
/// ```
#[derive(Debug)]
pub struct Explorer {
    store: Store,
    treblecross: Study,
    /// The game that is shown in its place. Treblecross's run goes on meanwhile.
    comparison: Option<Study>,
    /// The field for its code.
    code: Typed<BadCode>,
    /// Whether Treblecross has been shown. Until then nothing is read or computed for it.
    started: bool,
    /// Whether Treblecross is numbered by heap, as the literature does.
    pub by_heaps: bool,
    /// The most workers to compute with.
    pub cores: Option<usize>,
    /// The stored records that this run has yet to read, once the database has been surveyed.
    unread: Option<Inventory>,
    keeping: Keeping,
    reproduced: Vec<Figure>,
    /// What this tab last read from the store, or wrote to it.
    remembered: NimLink,
}

impl Explorer {
    /// As it was left in an earlier visit.
    pub fn new(store: Store) -> Self {
        let text = store.get(KEY).unwrap_or_default();
        let link =
            text.strip_prefix(VERSION).and_then(|keys| NimLink::read(&Query::read(keys)).ok());
        let link = link.filter(|link| link.game.is_none()).unwrap_or_default();
        Self {
            treblecross: Study::new(&link),
            comparison: None,
            code: Typed::new(SUGGESTED_CODE.into()),
            started: false,
            by_heaps: link.by_heaps,
            cores: link.cores,
            unread: None,
            keeping: Keeping::Stored(Inventory::default()),
            reproduced: published::reproduced(&store),
            remembered: link,
            store,
        }
    }

    /// Shows what `link` says. A run to the same board stays as it is, paused or not.
    pub fn open(&mut self, link: &NimLink) {
        if *link == NimLink::default() {
            return self.compare(None);
        }
        (self.by_heaps, self.cores) = (link.by_heaps, link.cores);
        let is_new = link.game.map_or(!self.started, |_| link.game != self.study().game());
        self.compare(link.game);
        if is_new || link.last() != self.study().sequence.upto() {
            self.run_to(link.last());
            if link.paused {
                self.pause();
            }
        }
        self.study_mut().look_as(link);
    }

    /// The link to what is shown, or to what would be.
    pub fn link(&self) -> NimLink {
        match self.comparison {
            None if !self.started => self.remembered.clone(),
            _ => self.link_to(self.study()),
        }
    }

    /// Stores how Treblecross is being looked at, if this tab has changed that.
    pub fn remember(&mut self) {
        let link = self.link_to(&self.treblecross);
        if self.started && link != self.remembered {
            self.store.set(KEY, &format!("{VERSION}{}", Query::write(&link.pairs())));
            self.remembered = link;
        }
    }

    /// The game that is shown.
    pub fn study(&self) -> &Study {
        self.comparison.as_ref().unwrap_or(&self.treblecross)
    }

    /// The game that is shown, to zoom or to fold it.
    pub fn study_mut(&mut self) -> &mut Study {
        self.comparison.as_mut().unwrap_or(&mut self.treblecross)
    }

    /// Treblecross's values, whatever is shown.
    pub fn treblecross(&self) -> &Sequence {
        &self.treblecross.sequence
    }

    /// Shows `game`, or else Treblecross.
    pub fn compare(&mut self, game: Option<Octal>) {
        if game != self.study().game() {
            self.comparison = game.map(|_| Study::new(&NimLink { game, ..NimLink::default() }));
            self.code = Typed::new(game.map_or(SUGGESTED_CODE.into(), |game| game.to_string()));
        }
        self.started |= game.is_none();
    }

    /// The field for an octal code.
    pub fn code(&self) -> &Typed<BadCode> {
        &self.code
    }

    /// Notes the text of that field.
    pub fn type_code(&mut self, text: String) {
        self.code = Typed::new(text);
    }

    /// Shows the game whose code was typed, if it is one.
    pub fn submit_code(&mut self) {
        if let Some(game) = self.code.read() {
            self.compare(Some(game));
        }
    }

    /// How the shown game's values are numbered for a person.
    pub fn numbering(&self) -> Numbering {
        match self.comparison {
            Some(_) => Numbering::Heaps { first: 0 },
            None => Numbering::of_treblecross(self.by_heaps),
        }
    }

    /// Whether this browser has reproduced `figure`.
    pub fn has_reproduced(&self, figure: Figure) -> bool {
        self.reproduced.contains(&figure)
    }

    fn link_to(&self, study: &Study) -> NimLink {
        NimLink { by_heaps: self.by_heaps, cores: self.cores, ..study.link() }
    }
}
