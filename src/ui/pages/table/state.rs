//! The table's model in a signal, and the worker that carries out its orders.

use std::time::Duration;

use leptos::prelude::*;

use super::files::Files;
use super::scrolling::Place;
use crate::jobs::{Reply, Request};
use crate::model::table::{Order, Table as Model, TableLink};
use crate::model::worker::Failure;
use crate::ui::page::Visit;
use crate::ui::platform::worker::Worker;

/// How long the columns that fill in the background are gathered. Each showing lays out the whole
/// table, which takes longer than a small column does to compute.
const GATHERING: Duration = Duration::from_millis(200);

/// The page's state, which outlasts a look at another page.
#[derive(Clone, Copy)]
pub struct Table {
    model: RwSignal<Model>,
    link: Memo<TableLink>,
    pub(super) chosen: Memo<u64>,
    pub(super) files: Files,
    pub(super) exports_open: RwSignal<bool>,
    /// Where the table was scrolled to.
    pub(super) place: StoredValue<Place>,
    /// Whether a link has named a final board that is yet to be brought into view.
    pub(super) seeks_board: StoredValue<bool>,
    is_gathering: StoredValue<bool>,
    worker: StoredValue<Option<Worker<Request>>, LocalStorage>,
}

impl Table {
    pub fn new(visit: Visit) -> Self {
        let model = visit.state(Model::new(visit.store()));
        Self {
            model,
            link: Memo::new(move |_| model.read().link().clone()),
            chosen: Memo::new(move |_| model.read().chosen()),
            files: Files::new(),
            exports_open: visit.state(false),
            place: StoredValue::default(),
            seeks_board: StoredValue::new(false),
            is_gathering: StoredValue::new(false),
            worker: StoredValue::new_local(None),
        }
    }

    /// Shows what a link says. Coming back to the page passes what [`Self::link`] gave.
    pub fn show(self, link: TableLink) {
        let is_new = self.model.with_untracked(|it| it.columns().is_empty() || *it.link() != link);
        self.seeks_board.set_value(is_new && link.board.is_some());
        self.act(|model| model.open(link));
        // Started now, it is loaded and optimised by the time the trasto is used.
        if self.worker.read_value().is_none() {
            self.send(&Request::WarmUp);
        }
    }

    /// What the address should say now.
    pub fn link(self) -> TableLink {
        self.link.get()
    }

    /// A part of the model, for a view that is to follow that part alone.
    pub(super) fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: fn(&Model) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| part(&self.model.read()))
    }

    /// Changes the model, and does what follows from that.
    pub(super) fn act<T>(self, action: impl FnOnce(&mut Model) -> T) -> T {
        let result = action(&mut self.model.write());
        self.carry_out_orders();
        result
    }

    fn carry_out_orders(self) {
        let orders = self.model.write_untracked().take_orders();
        for order in orders {
            match order {
                Order::Compute(n) => self.send(&Request::Column(n)),
                Order::Stop => self.worker.set_value(None),
                Order::Save(export, snapshot) => self.files.save(export, &snapshot),
            }
        }
    }

    fn send(self, request: &Request) {
        if self.worker.read_value().is_none() {
            match Worker::start(move |reply| self.hear(reply)) {
                Ok(worker) => self.worker.set_value(Some(worker)),
                Err(failure) => return self.hear(Err(failure)),
            }
        }
        if let Some(worker) = &*self.worker.read_value() {
            worker.send(request);
        }
    }

    fn hear(self, reply: Result<Reply, Failure>) {
        if reply.is_err() {
            self.worker.set_value(None);
        }
        let is_in_background = || self.model.read_untracked().works_in_background();
        let was_in_background = is_in_background();
        self.model.write_untracked().hear(reply);
        if !(was_in_background && is_in_background()) {
            self.model.notify();
        } else if !self.is_gathering.get_value() {
            self.is_gathering.set_value(true);
            let show = move || {
                self.is_gathering.set_value(false);
                self.model.notify();
            };
            set_timeout(show, GATHERING);
        }
        self.carry_out_orders();
    }
}
