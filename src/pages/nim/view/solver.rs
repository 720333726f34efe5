//! Computing nim values in workers. The page only introduces them to each other, and hears the lead.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use engine::jobs::roster::{self, Roster, TO_HELPER, TO_LEAD};
use engine::jobs::{Reply, Request};
use leptos::prelude::window;
use web_sys::MessageChannel;

use crate::platform::time::Timer;
use crate::shared::browser::worker::Worker;
use crate::shared::model::worker::Failure;

/// Known values go to the worker in pieces, so that neither side holds them twice.
const PIECE: usize = 1 << 18;

/// A helper owes the page nothing, so it is asked this often. Then workers that die together are
/// missed together, and not each in turn as it comes to lead.
const BETWEEN_PINGS: Duration = Duration::from_secs(1);

type Outcome = Result<Vec<u16>, Failure>;

/// The most workers that this device's cores and memory allow.
pub fn most_workers() -> usize {
    let navigator = window().navigator();
    let memory = js_sys::Reflect::get(&navigator, &"deviceMemory".into()).ok();
    let cores = navigator.hardware_concurrency() as usize;
    roster::most_workers(cores, memory.and_then(|memory| memory.as_f64()))
}

/// A computation under way. Dropping it stops it, and nothing more is heard of it.
pub struct Computation {
    run: Rc<RefCell<Run>>,
    _pinger: Timer,
}

struct Run {
    roster: Roster<Worker<Request>>,
    /// The values from board 1, for the next lead if this one fails.
    values: Vec<u16>,
    upto: usize,
    hear: Rc<dyn Fn(Outcome)>,
}

impl Computation {
    /// Computes the boards that follow `known`, which are the values from board 1, up to `upto`,
    /// on at most `cores` workers. `hear` gets the next checked values in order, or the failure
    /// that ends it, never before this returns. It goes on while any worker is left.
    pub fn start(
        known: &[u16],
        upto: usize,
        cores: Option<usize>,
        hear: impl Fn(Outcome) + 'static,
    ) -> Result<Self, Failure> {
        let roster = Roster::new(most_workers().min(cores.unwrap_or(usize::MAX)));
        let run = Run { roster, values: Vec::new(), upto, hear: Rc::new(hear) };
        let run = Rc::new(RefCell::new(run));
        let pinged = Rc::downgrade(&run);
        let ping = move || {
            if let Some(run) = pinged.upgrade() {
                run.borrow().roster.helpers().for_each(|helper| helper.send(&Request::Ping));
            }
        };
        let computation = Self { run, _pinger: Timer::every(BETWEEN_PINGS, ping) };
        computation.start_workers(upto.saturating_sub(known.len()))?;
        computation.go_on(known, upto);
        Ok(computation)
    }

    /// After it has reached its last board: takes the rest of `known` on trust, and goes on to `upto`.
    pub fn go_on(&self, known: &[u16], upto: usize) {
        // The workers that there are will do, if no more can be had.
        _ = self.start_workers(upto.saturating_sub(known.len()));
        let mut run = self.run.borrow_mut();
        let told = run.values.len();
        run.values.reserve_exact(upto.saturating_sub(told));
        run.values.extend_from_slice(known.get(told..).unwrap_or_default());
        run.upto = upto;
        run.brief_lead(told);
    }

    fn start_workers(&self, boards: usize) -> Result<(), Failure> {
        self.run.borrow_mut().roster.start_workers(boards, |id| {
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
    /// Gives the lead the values after the first `told`, and asks for the rest.
    fn brief_lead(&self, told: usize) {
        let Some(lead) = self.roster.lead() else { return };
        lead.send(&Request::Reserve(self.upto as u32));
        for piece in self.values[told..].chunks(PIECE) {
            lead.send(&Request::Known(piece.to_vec()));
        }
        lead.send(&Request::Share(self.upto as u32));
    }

    /// Acts on what worker `id` says, and returns what the listener has to know.
    fn take(&mut self, id: usize, reply: Result<Reply, Failure>) -> Option<Outcome> {
        match reply {
            Ok(Reply::Values(values)) => {
                self.values.extend_from_slice(&values);
                return Some(Ok(values));
            }
            Ok(Reply::Overflow(board)) => return Some(Err(Failure::Overflow(board))),
            Ok(_) => self.roster.heard(id),
            Err(failure) => {
                if self.roster.remove(id) {
                    self.brief_lead(0);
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
