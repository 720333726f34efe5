//! One game under study: its values, the run that extends them, and how they are looked at.

mod look_up;
mod run;
mod search;
mod zoom;

pub use look_up::Finding;
pub use run::{Phase, Step};

use engine::nim::Census;
use engine::nim::octal::{Octal, Proof};

use super::link::NimLink;
use super::sequence::Sequence;
use super::storage::Storage;
use super::tuning::Tuning;
use super::viewport::Viewport;
use crate::shared::model::input::{BadNumber, Typed};
use crate::shared::model::worker::Failure;

/// Treblecross by board, or another octal game by heap.
#[derive(Clone, Debug, Default)]
pub struct Study {
    game: Option<Octal>,
    sequence: Sequence,
    pub storage: Storage,
    pub paused: bool,
    pub failure: Option<Failure>,
    /// The time in milliseconds and the last board known, at the run's first reply and its latest.
    pub(super) replies: Option<[(f64, usize); 2]>,
    /// While the run is a search for a period, the least heap that it goes to.
    search: Option<usize>,
    proof: Proof,
    /// The last power of two that another game has passed, and its heaps up to there.
    census: (usize, Census),
    /// The field for the last board, from when the person types in it until a run takes it.
    pub typed_upto: Option<Typed<BadNumber>>,
    /// Without one, the plot shows all that is known.
    pub zoom: Option<Viewport>,
    /// A board, or a heap that may lie far past the limit.
    pub looked_up: Option<u64>,
    pub tuning: Tuning,
}

impl Study {
    pub(super) fn new(link: &NimLink) -> Self {
        let mut study = Self { game: link.game, ..Self::default() };
        study.open(link);
        study
    }

    /// The octal game, unless it is Treblecross.
    pub fn game(&self) -> Option<Octal> {
        self.game
    }

    pub fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    /// Shows what `link` says. A run to the same board stays as it is, paused or not.
    pub(super) fn open(&mut self, link: &NimLink) {
        let is_same_run = self.is_searching() == link.searches()
            && (link.searches() || link.last() == self.sequence.upto());
        if !is_same_run {
            if link.searches() {
                self.search(link.last())
            } else {
                self.run_to(link.last())
            }
            self.paused = link.paused;
        }
        let whole = Viewport::whole(self.sequence.upto());
        self.set_viewport(whole.between(link.from.unwrap_or(0), link.to.unwrap_or(usize::MAX)));
        self.looked_up = link.at;
        if link.fold != self.tuning.period {
            self.tuning = Tuning::at(link.fold);
        }
    }

    pub(super) fn link(&self) -> NimLink {
        NimLink {
            upto: (!self.is_searching()).then(|| self.sequence.upto()),
            game: self.game,
            from: self.zoom.map(|zoom| zoom.left.round() as usize),
            to: self.zoom.map(|zoom| zoom.right().round() as usize),
            at: self.looked_up,
            fold: self.tuning.period,
            paused: self.paused && self.phase() == Phase::Paused,
            ..NimLink::default()
        }
    }
}
