//! Computing nim values in workers. The page only introduces them to each other, and hears the lead.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use engine::jobs::roster::{self, Roster, TO_HELPER, TO_LEAD};
use engine::jobs::{Reply, Request};
use engine::nim::octal::Octal;
use leptos::prelude::*;
use web_sys::MessageChannel;

use crate::pages::nim::model::Explorer as Model;
use crate::platform::time::Timer;
use crate::shared::browser::worker::Worker;
use crate::shared::model::worker::Failure;

/// Known values go to the worker in pieces, so that neither side holds them twice.
const PIECE: usize = 1 << 18;

/// A helper owes the page nothing, so it is asked this often. Then workers that die together are
/// missed together, and not each in turn as it comes to lead.
const BETWEEN_PINGS: Duration = Duration::from_secs(1);

/// The next values and the board of their first, or the failure that ends a computation.
pub type Outcome = Result<(usize, Vec<u16>), Failure>;

/// The most workers that this device's cores and memory allow.
pub fn most_workers() -> usize {
    let navigator = window().navigator();
    let memory = js_sys::Reflect::get(&navigator, &"deviceMemory".into()).ok();
    let cores = navigator.hardware_concurrency() as usize;
    roster::most_workers(cores, memory.and_then(|memory| memory.as_f64()))
}

/// A computation under way. Dropping it stops it, and nothing more is heard of it.
pub struct Computation {
    pub game: Option<Octal>,
    run: Rc<RefCell<Run>>,
    _pinger: Timer,
}

struct Run {
    roster: Roster<Worker<Request>>,
    model: RwSignal<Model>,
    game: Option<Octal>,
    /// The last board that the lead has.
    told: usize,
    upto: usize,
    hear: Rc<dyn Fn(Outcome)>,
}

impl Computation {
    /// Computes the values of `game` that follow those in the `model`, up to `upto`,
    /// on at most `cores` workers. `hear` gets the next checked values in order, or the failure
    /// that ends it, never before this returns. It goes on while any worker is left.
    pub fn start(
        model: RwSignal<Model>,
        game: Option<Octal>,
        upto: usize,
        cores: Option<usize>,
        hear: impl Fn(Outcome) + 'static,
    ) -> Result<Self, Failure> {
        let roster = Roster::new(most_workers().min(cores.unwrap_or(usize::MAX)));
        let run = Run { roster, model, game, told: 0, upto, hear: Rc::new(hear) };
        let run = Rc::new(RefCell::new(run));
        let pinged = Rc::downgrade(&run);
        let ping = move || {
            if let Some(run) = pinged.upgrade() {
                run.borrow().roster.helpers().for_each(|helper| helper.send(&Request::Ping));
            }
        };
        let computation = Self { game, run, _pinger: Timer::every(BETWEEN_PINGS, ping) };
        computation.start_workers()?;
        Ok(computation.go_on(upto))
    }

    pub fn is_complete(&self) -> bool {
        self.run.borrow().told >= self.run.borrow().upto
    }

    /// Takes what the model has gained meanwhile on trust, and goes on to `upto`.
    pub fn go_on(self, upto: usize) -> Self {
        self.run.borrow_mut().upto = upto;
        // The workers that there are will do, if no more can be had.
        _ = self.start_workers();
        self.run.borrow_mut().brief_lead();
        self
    }

    fn start_workers(&self) -> Result<(), Failure> {
        let mut run = self.run.borrow_mut();
        let known = run.model.read_untracked().study_of(self.game).map(|it| it.sequence().known());
        let boards = run.upto.saturating_sub(known.unwrap_or(0));
        run.roster.start_workers(boards, |id| {
            let run = Rc::downgrade(&self.run);
            let worker = Worker::start(move |reply| receive(&run, id, reply))?;
            worker.send(&Request::Ping);
            Ok(worker)
        })
    }
}

fn receive(run: &Weak<RefCell<Run>>, id: usize, reply: Result<Reply, Failure>) {
    let Some(run) = run.upgrade() else { return };
    // The listener may call back, so it is told once the run is no longer borrowed.
    let outcome = run.borrow_mut().take(id, reply);
    let hear = run.borrow().hear.clone();
    if let Some(outcome) = outcome {
        hear(outcome);
    }
}

impl Run {
    /// Gives the lead the values that it lacks, and asks for the rest.
    fn brief_lead(&mut self) {
        let model = self.model.read_untracked();
        let (Some(lead), Some(study)) = (self.roster.lead(), model.study_of(self.game)) else {
            return;
        };
        if let Some(game) = self.game.filter(|_| self.told == 0) {
            lead.send(&Request::Game(game));
        }
        lead.send(&Request::Reserve(self.upto as u32));
        for piece in study.sequence().all()[self.told + 1..].chunks(PIECE) {
            lead.send(&Request::Known(piece.to_vec()));
        }
        lead.send(&Request::Share(self.upto as u32));
        self.told = study.sequence().known();
    }

    /// Acts on what worker `id` says, and returns what the listener has to know.
    fn take(&mut self, id: usize, reply: Result<Reply, Failure>) -> Option<Outcome> {
        match reply {
            Ok(Reply::Values(values)) => {
                self.told += values.len();
                return Some(Ok((self.told + 1 - values.len(), values)));
            }
            Ok(Reply::Overflow(board)) => return Some(Err(Failure::Overflow(board))),
            Ok(_) => self.roster.heard(id),
            Err(failure) => {
                if self.roster.remove(id) {
                    self.told = 0;
                    self.brief_lead();
                }
                if self.roster.lead().is_none() {
                    return Some(Err(failure));
                }
            }
        }
        self.roster.link(|lead, helper| {
            if let Ok(channel) = MessageChannel::new() {
                lead.send_port(TO_LEAD, &channel.port1());
                helper.send_port(TO_HELPER, &channel.port2());
            }
        });
        None
    }
}
