//! Which column the worker completes next, and the export that waits for it.

use std::sync::Arc;

use engine::count::{Column, NIM_LIMIT};
use engine::jobs::{Reply, Request};

use super::{Export, Snapshot, Table};
use crate::shared::model::worker::Failure;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub n: u64,
    /// The share of that column that is done.
    pub share: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Work {
    running: Option<Progress>,
    has_begun: bool,
    /// The columns whose work was stopped, and waits to be asked for again.
    stopped: Vec<u64>,
    failure: Option<Failure>,
    /// The exports that wait for cells, each with the column that was chosen then.
    waiting: Vec<(Export, u64)>,
    /// The exports that are ready to be saved.
    files: Vec<(Export, Snapshot)>,
}

impl Work {
    pub fn start_afresh(&mut self) {
        self.stopped.clear();
        self.waiting.clear();
        self.failure = None;
    }

    /// Long work that gives way is not taken up again unasked.
    pub fn give_way_to(&mut self, n: u64) {
        if let Some(Progress { n: old, .. }) = self.running.filter(|running| running.n != n) {
            self.running = None;
            self.stopped.extend((old > NIM_LIMIT).then_some(old));
        }
        self.stopped.retain(|&other| other != n);
        self.failure = None;
    }
}

impl Table {
    /// The job that it wants of the worker. Warming up has it loaded and optimised by the time the
    /// trasto is used.
    pub fn job(&self) -> Option<Request> {
        match self.work.running {
            Some(Progress { n, .. }) => Some(Request::Column(n as u32)),
            None => (!self.work.has_begun).then_some(Request::WarmUp),
        }
    }

    /// Hands over the files that are ready.
    pub fn take_files(&mut self) -> Vec<(Export, Snapshot)> {
        std::mem::take(&mut self.work.files)
    }

    /// How far the worker is, while it works.
    pub fn progress(&self) -> Option<Progress> {
        self.work.running
    }

    /// Whether the worker is on a column other than the chosen one and the trasto's.
    pub fn works_in_background(&self) -> bool {
        self.work.running.is_some_and(|Progress { n, .. }| {
            n != self.chosen() && self.answer().is_none_or(|answer| answer.n != n)
        })
    }

    /// Why the work has stopped, unless the person stopped it.
    pub fn failure(&self) -> Option<Failure> {
        self.work.failure
    }

    /// Whether the work on column `n` waits to be asked for again.
    pub fn is_stopped(&self, n: u64) -> bool {
        self.work.stopped.contains(&n)
    }

    /// How many columns the exports that were asked for still wait for.
    pub fn awaited(&self) -> usize {
        self.columns.iter().filter(|column| self.is_awaited(column)).count()
    }

    /// Stops all work, and the exports that wait for it.
    pub fn cancel(&mut self) {
        self.work.running = None;
        self.work.waiting.clear();
        self.stop_all();
    }

    /// Takes up the stopped work on column `n`.
    pub fn finish(&mut self, n: u64) {
        self.work.stopped.retain(|&other| other != n);
        self.work.failure = None;
        self.plan();
    }

    pub fn retry(&mut self) {
        self.work.stopped.clear();
        self.work.failure = None;
        self.plan();
    }

    /// Saves a file as soon as its cells are computed.
    pub fn export(&mut self, export: Export) {
        let wanted = (export, self.chosen());
        if !self.work.waiting.contains(&wanted) {
            self.work.waiting.push(wanted);
        }
        if self.awaited() > 0 {
            self.work.failure = None;
        }
        self.plan();
    }

    /// Saves the files that wait as they are, with gaps.
    pub fn export_now(&mut self) {
        for (export, chosen) in std::mem::take(&mut self.work.waiting) {
            self.work.files.push((export, self.snapshot(chosen)));
        }
    }

    /// Takes in what the worker says. Its failure matters only while it has work.
    pub fn hear(&mut self, reply: Result<Reply, Failure>) {
        let Some(Progress { n, .. }) = self.work.running else { return };
        match reply {
            Ok(Reply::Progress(share)) => self.work.running = Some(Progress { n, share }),
            Ok(Reply::Fact(fact)) => {
                if let Some(place) = self.place_of(n) {
                    Arc::make_mut(&mut self.columns[place]).learn(fact);
                }
            }
            Ok(Reply::Done) => {
                self.work.running = None;
                self.plan();
            }
            Ok(Reply::Overflow(board)) => self.hear(Err(Failure::Overflow(board))),
            Ok(_) => {}
            Err(failure) => {
                self.work.running = None;
                self.work.failure = Some(failure);
                self.stop_all();
            }
        }
    }

    /// Saves what is ready, and gives an idle worker its next column.
    pub(super) fn plan(&mut self) {
        self.work.running = self.work.running.filter(|running| self.column(running.n).is_some());
        let stays_stopped = |n: &u64| {
            let is_wanted = |column| self.work.failure.is_none() && self.is_awaited(column);
            self.column(*n).is_some_and(|column| !is_wanted(column))
        };
        self.work.stopped = self.work.stopped.iter().copied().filter(stays_stopped).collect();
        if self.work.stopped.is_empty() {
            self.work.failure = None;
        }

        for (export, chosen) in std::mem::take(&mut self.work.waiting) {
            if self.columns.iter().any(|column| export.waits_for(column, chosen)) {
                self.work.waiting.push((export, chosen));
            } else if export != Export::Lengths || self.column(chosen).is_some() {
                self.work.files.push((export, self.snapshot(chosen)));
            }
        }

        if self.work.running.is_none() {
            let unfinished =
                |column: &&Arc<Column>| !column.is_complete() && !self.is_stopped(column.n);
            let awaited = self.columns.iter().filter(|column| self.is_awaited(column));
            let by_urgency = self.column(self.chosen()).into_iter().chain(self.answer());
            if let Some(column) = by_urgency.chain(awaited).chain(&self.columns).find(unfinished) {
                let n = column.n;
                (self.work.running, self.work.has_begun) = (Some(Progress { n, share: 0.0 }), true);
            }
        }
    }

    fn is_awaited(&self, column: &Column) -> bool {
        self.work.waiting.iter().any(|&(export, chosen)| export.waits_for(column, chosen))
    }

    fn stop_all(&mut self) {
        let unfinished = self.columns.iter().filter(|column| !column.is_complete());
        self.work.stopped = unfinished.map(|column| column.n).collect();
    }

    fn snapshot(&self, chosen: u64) -> Snapshot {
        Snapshot { columns: self.columns.clone(), chosen }
    }
}
