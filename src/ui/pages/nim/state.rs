//! The model in a signal.

use leptos::prelude::*;

use super::storage::Storage;
use super::work;
use crate::model::explorer::{Explorer as Model, NimLink, Numbering, Phase, Study};
use crate::nim::Periodicity;
use crate::nim::octal::Octal;
use crate::ui::page::Visit;

/// The page's state, which outlasts a look at another page.
#[derive(Clone, Copy)]
pub struct Explorer {
    pub(super) model: RwSignal<Model>,
    pub(super) storage: Storage,
    pub(super) game: Memo<Option<Octal>>,
    pub(super) phase: Memo<Phase>,
    /// The last board that is known and asked for.
    pub(super) done: Memo<usize>,
    pub(super) numbering: Memo<Numbering>,
    /// What the values say of a period, unless more are on their way.
    pub(super) verdict: Memo<Option<Periodicity>>,
    pub(super) theorem_open: RwSignal<bool>,
    pub(super) records_open: RwSignal<bool>,
    link: Memo<NimLink>,
}

impl Explorer {
    pub fn new(visit: Visit) -> Self {
        let model = visit.state(Model::new(visit.store()));
        let game = Memo::new(move |_| model.read().study().game());
        let phase = Memo::new(move |_| model.read().study().phase());
        let done = Memo::new(move |_| model.read().study().sequence().done());
        let verdict = Memo::new(move |_| {
            game.track();
            done.track();
            (phase.get() != Phase::Running).then(|| model.read_untracked().study().periodicity())
        });
        let explorer = Self {
            model,
            storage: Storage::new(model),
            game,
            phase,
            done,
            verdict,
            numbering: Memo::new(move |_| model.read().numbering()),
            theorem_open: visit.state(false),
            records_open: visit.state(false),
            link: Memo::new(move |_| model.read().link()),
        };
        work::follow_treblecross(explorer);
        work::follow_comparison(explorer);
        explorer
    }

    /// Shows what a link says.
    pub fn show(self, link: NimLink) {
        self.update(|model| model.open(&link));
    }

    /// What the address should say now.
    pub fn link(self) -> NimLink {
        self.link.get()
    }

    pub(super) fn is_running(self) -> bool {
        self.phase.get() == Phase::Running
    }

    /// Where the values start to repeat and their period, once that is proved.
    pub(super) fn proved(self) -> Option<(usize, usize)> {
        match self.verdict.get()? {
            Periodicity::Proved { start, period } => Some((start, period)),
            Periodicity::Open { .. } => None,
        }
    }

    /// Changes the model, which then stores what a later visit needs.
    pub(super) fn update(self, change: impl FnOnce(&mut Model)) {
        let mut model = self.model.write();
        change(&mut model);
        model.remember();
    }

    /// Reads the shown game for its values alone, so that zooming and the like are not followed.
    pub(super) fn with_values<T>(self, read: impl FnOnce(&Study) -> T) -> T {
        self.game.track();
        self.done.track();
        read(self.model.read_untracked().study())
    }
}
