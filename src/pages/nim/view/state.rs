//! The model in a signal, and what the views derive from it.

use engine::nim::Periodicity;
use engine::nim::octal::{Cycle, Octal};
use leptos::prelude::*;

use super::storage::Saver;
use crate::pages::nim::model::{Explorer as Model, Numbering, Phase, Study};
use crate::shared::page::Visit;

/// What outlasts a look at another page.
#[derive(Clone, Copy)]
pub struct State {
    pub model: RwSignal<Model>,
    pub saver: Saver,
    pub theorem_open: RwSignal<bool>,
    pub records_open: RwSignal<bool>,
}

impl State {
    pub fn new(visit: Visit) -> Self {
        let model = visit.state(Model::new(visit.store()));
        let saver = Saver::new(model);
        Self { model, saver, theorem_open: visit.state(false), records_open: visit.state(false) }
    }
}

/// The state as the views read it, for as long as they are shown.
#[derive(Clone, Copy)]
pub struct Explorer {
    pub state: State,
    pub model: RwSignal<Model>,
    pub game: Memo<Option<Octal>>,
    pub phase: Memo<Phase>,
    /// The last board that is known and asked for.
    pub done: Memo<usize>,
    pub numbering: Memo<Numbering>,
    /// What the values say of a period, unless more are on their way that may change it.
    pub verdict: Memo<Option<Periodicity>>,
    /// The plot's canvas, which has the charts' colours.
    pub plot: NodeRef<leptos::html::Canvas>,
}

impl Explorer {
    pub fn new(state: State) -> Self {
        let model = state.model;
        let game = Memo::new(move |_| model.read().study().game());
        let phase = Memo::new(move |_| model.read().study().phase());
        let done = Memo::new(move |_| model.read().study().sequence().done());
        let verdict = Memo::new(move |_| {
            let is_running = phase.get() == Phase::Running;
            with_values(model, game, done, |study| {
                (!is_running || study.cycle().is_some()).then(|| study.periodicity())
            })
        });
        let numbering = Memo::new(move |_| model.read().numbering());
        Self { state, model, game, phase, done, numbering, verdict, plot: NodeRef::new() }
    }

    pub fn is_running(self) -> bool {
        self.phase.get() == Phase::Running
    }

    pub fn proved(self) -> Option<Cycle> {
        match self.verdict.get()? {
            Periodicity::Proved { start, period } => Some(Cycle { start, period }),
            Periodicity::Open { .. } => None,
        }
    }

    /// A change by the person. Unlike a link or a worker's reply, it is stored for a later visit.
    pub fn update(self, change: impl FnOnce(&mut Model)) {
        let mut model = self.model.write();
        change(&mut model);
        model.remember();
    }

    /// The same, to the game that is shown.
    pub fn change(self, change: impl FnOnce(&mut Study)) {
        self.update(|model| model.tell(model.study().game(), change));
    }

    /// Reads the shown game for its values alone, so that zooming and the like are not followed.
    pub fn with_values<T>(self, read: impl FnOnce(&Study) -> T) -> T {
        with_values(self.model, self.game, self.done, read)
    }
}

fn with_values<T>(
    model: RwSignal<Model>,
    game: Memo<Option<Octal>>,
    done: Memo<usize>,
    read: impl FnOnce(&Study) -> T,
) -> T {
    _ = (game.get(), done.get());
    read(model.read_untracked().study())
}
