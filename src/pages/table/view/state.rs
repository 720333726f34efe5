//! The table's model in a signal, and the worker that does the job which it wants.

use std::time::Duration;

use engine::jobs::{Reply, Request};
use leptos::prelude::*;

use super::files::Files;
use super::scrolling::Place;
use crate::pages::table::model::{Rows, Table as Model, TableLink};
use crate::platform::events;
use crate::platform::time::Timer;
use crate::shared::browser::address;
use crate::shared::browser::driver::drive_worker;
use crate::shared::model::worker::Failure;
use crate::shared::page::Visit;

/// How long the columns that fill in the background are gathered. Each showing lays out the whole
/// table, which takes longer than a small column does to compute.
const GATHERING: Duration = Duration::from_millis(200);

/// The page's state, which outlasts a look at another page.
#[derive(Clone, Copy)]
pub struct Table {
    /// To read. Changes go through [`Self::act`].
    pub model: RwSignal<Model>,
    pub files: Files,
    /// The rows that a widget shows.
    pub rows: RwSignal<Rows>,
    pub exports_open: RwSignal<bool>,
    /// Where the table was scrolled to.
    pub place: StoredValue<Place>,
    /// Whether a link has named a final board that is yet to be brought into view.
    pub seeks_board: StoredValue<bool>,
    gathering: StoredValue<Option<Timer>, LocalStorage>,
    /// Wakes the driver ahead of the views, so that the worker computes while the page is drawn.
    acted: Trigger,
}

impl Table {
    pub fn new(visit: Visit) -> Self {
        let table = Self {
            model: visit.state(Model::new(visit.store())),
            files: Files::new(visit),
            rows: visit.state(Rows::default()),
            exports_open: visit.state(false),
            place: StoredValue::default(),
            seeks_board: StoredValue::new(false),
            gathering: StoredValue::new_local(None),
            acted: Trigger::new(),
        };
        let wanted = move || {
            table.acted.track();
            table.model.read_untracked().job()
        };
        drive_worker(wanted, Request::clone, move |_, reply| table.hear(reply));
        events::listen(&window(), "storage", move || table.act(Model::notice_other_tabs));
        table
    }

    pub fn show(self, link: TableLink) {
        self.act(|model| {
            let is_new = model.columns().is_empty() || *model.link() != link;
            self.seeks_board.set_value(is_new && link.board.is_some());
            model.open(link);
            // A widget answers for the chosen column.
            if is_new && address::is_embedded() && model.link().chosen.is_some() {
                model.trasto.type_in(model.chosen().to_string());
            }
        });
    }

    /// A part of the model, for a view that is to follow that part alone.
    pub fn select<T: PartialEq + Send + Sync + 'static>(self, part: fn(&Model) -> T) -> Memo<T> {
        Memo::new(move |_| part(&self.model.read()))
    }

    /// Changes the model, and does what follows from that.
    pub fn act<T>(self, action: impl FnOnce(&mut Model) -> T) -> T {
        self.acted.notify();
        let result = action(&mut self.model.write());
        self.save_files();
        result
    }

    fn save_files(self) {
        for (export, snapshot) in self.model.write_untracked().take_files() {
            self.files.save(export, snapshot);
        }
    }

    fn hear(self, reply: Result<Reply, Failure>) {
        let mut model = self.model.write_untracked();
        let was_in_background = model.works_in_background();
        model.hear(reply);
        let can_wait = was_in_background && model.works_in_background();
        drop(model);
        if !can_wait {
            self.model.notify();
        } else if self.gathering.read_value().is_none() {
            let show = move || {
                self.gathering.set_value(None);
                self.model.notify();
            };
            self.gathering.set_value(Some(Timer::after(GATHERING, show)));
        }
        self.save_files();
    }
}
