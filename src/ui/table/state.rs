//! The Table page's signals, and the worker that completes its columns one after another.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use crate::count::{ENDS_LIMIT, NIM_LIMIT};
use crate::jobs::{Column, Reply, Request};
use crate::ui::link::Columns;
use crate::ui::problem::Problem;
use crate::ui::worker::Worker;

/// How many columns stand in the table without being asked for.
pub const STANDING: u64 = 12;

#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub link: Columns,
    /// The standing and the picked columns, by size.
    pub columns: Vec<Arc<Column>>,
    /// The column whose detail is shown.
    pub chosen: u64,
    /// The columns whose work was stopped, and waits to be asked for again.
    pub stopped: Vec<u64>,
}

/// All that decides how a column is drawn.
#[derive(PartialEq)]
pub struct Shown {
    pub column: Arc<Column>,
    pub chosen: bool,
    pub picked: bool,
    pub stopped: bool,
}

impl Sheet {
    /// The column at `place`, from the left.
    pub fn shown(&self, place: usize) -> Option<Shown> {
        let column = self.columns.get(place)?.clone();
        Some(Shown {
            chosen: self.chosen == column.n,
            picked: self.link.picked.contains(&column.n),
            stopped: self.stopped.contains(&column.n),
            column,
        })
    }

    pub fn column(&self, n: u64) -> Option<&Arc<Column>> {
        self.columns.iter().find(|column| column.n == n)
    }

    fn unfinished(&self) -> impl Iterator<Item = u64> {
        self.columns
            .iter()
            .filter(|column| !column.is_complete() && !self.stopped.contains(&column.n))
            .map(|column| column.n)
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    pub(super) sheet: RwSignal<Sheet>,
    /// The column that the worker is on, and the share that is done.
    pub(super) running: RwSignal<Option<(u64, f32)>>,
    pub(super) failure: RwSignal<Option<Problem>>,
    worker: StoredValue<Option<Worker>, LocalStorage>,
}

impl Table {
    pub fn new() -> Self {
        Self {
            sheet: RwSignal::default(),
            running: RwSignal::new(None),
            failure: RwSignal::new(None),
            worker: StoredValue::new_local(None),
        }
    }

    pub fn columns(self) -> Columns {
        self.sheet.read().link.clone()
    }

    /// Shows the columns of a link. The last one picked is the chosen one.
    pub fn open(self, link: Columns) {
        if link != self.columns() || self.sheet.read().columns.is_empty() {
            self.sheet.write().stopped.clear();
            self.show(link, None);
        }
        // Started now, it is ready by the time the trasto is used.
        self.ensure_worker();
    }

    /// The trasto's request. Other work gives way to it, and long work is not taken up again unasked.
    pub(super) fn compute(self, n: u64) {
        if let Some((old, _)) = self.running.get().filter(|&(old, _)| old != n) {
            self.halt();
            self.sheet.write().stopped.extend((old > NIM_LIMIT).then_some(old));
        }
        self.sheet.write().stopped.retain(|&other| other != n);
        // The worker has the request before the page spends any time on the new column.
        if Column::takes_long(n) && self.sheet.read().column(n).is_none() {
            self.begin(n);
        }
        let mut link = self.columns();
        link.pick(n);
        self.show(link, Some(n));
    }

    pub(super) fn remove(self, n: u64) {
        let (mut link, chosen) = (self.columns(), self.sheet.read().chosen);
        link.picked.retain(|&other| other != n);
        self.show(link, Some(chosen).filter(|&chosen| chosen != n));
    }

    pub(super) fn start_at(self, start: u64) {
        self.show(Columns { start, ..self.columns() }, None);
    }

    pub(super) fn cancel(self) {
        self.halt();
        let unfinished: Vec<u64> = self.sheet.read().unfinished().collect();
        self.sheet.write().stopped.extend(unfinished);
    }

    /// Takes up the stopped work again: one column, or all.
    pub(super) fn go_on(self, only: Option<u64>) {
        self.sheet.write().stopped.retain(|&n| only.is_some_and(|only| only != n));
        self.work();
    }

    fn show(self, link: Columns, chosen: Option<u64>) {
        let last_standing = ENDS_LIMIT.min(link.start + STANDING - 1);
        let mut sheet = self.sheet.write();
        let mut columns: Vec<Arc<Column>> = Vec::new();
        for n in (link.start..=last_standing).chain(link.picked.iter().copied()) {
            if let Err(place) = columns.binary_search_by_key(&n, |column| column.n) {
                columns.insert(
                    place,
                    sheet.column(n).cloned().unwrap_or_else(|| Column::at_once(n).into()),
                );
            }
        }
        sheet.stopped.retain(|&n| columns.iter().any(|column| column.n == n));
        sheet.chosen = chosen.or(link.picked.last().copied()).unwrap_or(last_standing);
        (sheet.link, sheet.columns) = (link, columns);
        drop(sheet);
        if self.running.get().is_some_and(|(n, _)| self.sheet.read().column(n).is_none()) {
            self.halt();
        }
        self.work();
    }

    /// Unless the worker is busy, gives it the next column: the chosen one first.
    fn work(self) {
        self.failure.set(None);
        if self.running.get().is_some() {
            return;
        }
        let sheet = self.sheet.read();
        let next = sheet.unfinished().find(|&n| n == sheet.chosen).or(sheet.unfinished().next());
        drop(sheet);
        next.into_iter().for_each(|n| self.begin(n));
    }

    fn begin(self, n: u64) {
        self.running.set(Some((n, 0.0)));
        self.ensure_worker();
        self.send();
    }

    fn ensure_worker(self) {
        if self.worker.read_value().is_none() {
            match Worker::start(Rc::new(move |reply| self.hear(reply))) {
                Ok(worker) => self.worker.set_value(Some(worker)),
                Err(problem) => self.hear(Err(problem)),
            }
        }
    }

    fn send(self) {
        if let Some(worker) = self.worker.read_value().as_ref().filter(|worker| worker.is_ready()) {
            worker.send(
                &self.running.get().map_or(Request::WarmUp, |(n, _)| Request::Column(n as u32)),
            );
        }
    }

    /// Ending the worker is what keeps a late reply from landing in another column.
    fn halt(self) {
        self.worker.set_value(None);
        self.running.set(None);
    }

    fn hear(self, reply: Result<Reply, Problem>) {
        match (reply, self.running.get()) {
            (Ok(Reply::Ready), _) => self.send(),
            (Ok(Reply::Progress(share)), Some((n, _))) => self.running.set(Some((n, share))),
            (Ok(Reply::Fact(fact)), Some((n, _))) => {
                if let Some(column) =
                    self.sheet.write().columns.iter_mut().find(|column| column.n == n)
                {
                    Arc::make_mut(column).learn(fact);
                }
            }
            (Ok(Reply::Done), _) => {
                self.running.set(None);
                self.work();
            }
            (Ok(_), _) => {}
            (Err(problem), running) => {
                self.cancel();
                self.failure.set(running.and(Some(problem)));
            }
        }
    }
}
