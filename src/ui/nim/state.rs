//! The Nim page's signals, and the run that fills them: first from storage, then from a worker.

use std::rc::Rc;

use leptos::prelude::*;

use super::shelf::Shelf;
use crate::jobs::{Reply, Request};
use crate::nim::Summary;
use crate::nim::scatter::Scatter;
use crate::ui::browser;
use crate::ui::link::DEFAULT_UPTO;
use crate::ui::live::{memo, spawn};
use crate::ui::problem::Problem;
use crate::ui::storage::record;
use crate::ui::worker::Worker;

/// Known values go to the worker in pieces, so that neither side holds them twice.
const PIECE: usize = 1 << 18;

/// The values in memory, and what is derived from those up to the limit.
pub struct Sequence {
    /// By board, from 0. There may be more than were asked for last.
    pub all: Vec<u16>,
    pub upto: usize,
    pub summary: Summary,
    pub scatter: Scatter,
}

impl Sequence {
    /// The largest board known, capped at the limit.
    pub fn done(&self) -> usize {
        self.upto.min(self.all.len() - 1)
    }

    /// The values from board 0 to [`Self::done`].
    pub fn values(&self) -> &[u16] {
        &self.all[..=self.done()]
    }

    fn extend(&mut self, values: &[u16]) {
        self.all.extend_from_slice(values);
        if self.summary.boards > self.done() {
            self.summary = Summary::default();
        }
        let new = self.summary.boards + 1..self.done() + 1;
        self.summary.extend(&self.all[new]);
        self.scatter.catch_up(&self.all);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Running,
    Paused,
    Done,
}

#[derive(Default)]
struct Run {
    /// Changes whenever a run ends, so that a task of an old one can tell.
    number: u32,
    worker: Option<Worker>,
    /// When the worker began, and at which board.
    began: Option<(f64, usize)>,
}

#[derive(Clone, Copy)]
pub struct Explorer {
    pub(super) sequence: RwSignal<Sequence>,
    pub(super) phase: RwSignal<Phase>,
    pub(super) failure: RwSignal<Option<Problem>>,
    pub(super) shelf: Shelf,
    upto: Memo<usize>,
    run: StoredValue<Run, LocalStorage>,
}

impl Explorer {
    pub fn new() -> Self {
        let sequence = RwSignal::new(Sequence {
            all: vec![0],
            upto: DEFAULT_UPTO,
            summary: Summary::default(),
            scatter: Scatter::default(),
        });
        Self {
            sequence,
            phase: RwSignal::new(Phase::Paused),
            failure: RwSignal::new(None),
            shelf: Shelf::new(),
            upto: memo(move || sequence.read().upto),
            run: StoredValue::new_local(Run::default()),
        }
    }

    pub fn upto(self) -> usize {
        self.upto.get()
    }

    /// Coming back to the page leaves a pause as it is.
    pub fn open(self, upto: usize) {
        if upto != self.upto() || self.run.read_value().number == 0 {
            self.go_to(upto);
        }
    }

    pub(super) fn go_to(self, upto: usize) {
        let number = self.stop(Phase::Running);
        self.failure.set(None);
        self.sequence.update(|sequence| {
            sequence.upto = upto;
            // Growing by doubling would leave as much again behind, and a module never frees memory.
            _ = sequence
                .all
                .try_reserve_exact((upto + record::LEN).saturating_sub(sequence.all.len()));
            sequence.extend(&[]);
        });
        if !self.finish_if_done() {
            spawn(self.fill(number));
        }
    }

    pub(super) fn pause(self) {
        if self.phase.get() == Phase::Running {
            self.stop(Phase::Paused);
        }
    }

    /// Boards a second, once there is enough to tell.
    pub(super) fn rate(self) -> Option<f64> {
        let ((time, board), done) = (self.run.read_value().began?, self.sequence.read().done());
        (done > board).then(|| 1e3 * (done - board) as f64 / (browser::now() - time).max(1.0))
    }

    /// Ends the run, if there is one, and returns the number of the next.
    fn stop(self, phase: Phase) -> u32 {
        let number = self.run.read_value().number + 1;
        self.run.set_value(Run { number, ..Run::default() });
        self.phase.set(phase);
        number
    }

    fn finish_if_done(self) -> bool {
        let done = self.sequence.read().done() == self.upto();
        if done {
            self.stop(Phase::Done);
        }
        done
    }

    async fn fill(self, number: u32) {
        loop {
            let known = self.sequence.read().all.len() - 1;
            let stored = self.shelf.after(known).await;
            if self.run.read_value().number != number {
                return;
            }
            if stored.is_empty() {
                break;
            }
            self.sequence.write().extend(&stored);
            if self.finish_if_done() {
                return;
            }
        }
        match Worker::start(Rc::new(move |reply| self.hear(reply))) {
            Ok(worker) => self.run.write_value().worker = Some(worker),
            Err(problem) => self.hear(Err(problem)),
        }
    }

    fn hear(self, reply: Result<Reply, Problem>) {
        match reply {
            Ok(Reply::Ready) => spawn(self.brief_worker()),
            Ok(Reply::Values(values)) => {
                self.sequence.write().extend(&values);
                self.shelf.keep(&self.sequence.read().all[1..]);
                self.finish_if_done();
            }
            Ok(_) => {}
            Err(problem) => {
                self.stop(Phase::Paused);
                self.failure.set(Some(problem));
            }
        }
    }

    /// Hands over what is known, and asks for the rest.
    async fn brief_worker(self) {
        let (number, known) = (self.run.read_value().number, self.sequence.read().done());
        let send =
            |request| self.run.read_value().worker.iter().for_each(|worker| worker.send(&request));
        send(Request::Reserve(self.upto() as u32));
        for first in (1..=known).step_by(PIECE) {
            send(Request::Known(
                self.sequence.read().all[first..=known.min(first + PIECE - 1)].to_vec(),
            ));
            browser::breathe().await;
            if self.run.read_value().number != number {
                return;
            }
        }
        send(Request::Sequence(self.upto() as u32));
        self.run.write_value().began = Some((browser::now(), known));
    }
}
