//! The page's end of a Web Worker.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use super::browser;
use super::problem::Problem;
use super::text::problem::{OVERFLOW, WORKER_CRASHED, WORKER_MISSING, WORKER_SILENT};
use crate::jobs::{Reply, Request, decode, encode};

/// A browser can end a worker without a word. Jobs report far more often than this. It is counted
/// in ticks, so that a computer that slept does not pass for a worker that died.
const PATIENCE_TICKS: u32 = 25;

#[derive(Default)]
struct Watch {
    ready: Cell<bool>,
    /// The ticks since the worker last spoke, while it owes a reply.
    silence: Cell<Option<u32>>,
}

/// A running worker. Dropping it stops its work at once, and nothing more is heard of it.
pub struct Worker {
    worker: web_sys::Worker,
    watch: Rc<Watch>,
    ticker: Option<IntervalHandle>,
    _listener: Closure<dyn Fn(Event)>,
}

impl Worker {
    /// Starts one. It says [`Reply::Ready`] before it takes requests.
    pub fn start(hear: Rc<dyn Fn(Result<Reply, Problem>)>) -> Result<Self, Problem> {
        // The address names this release's own folder, so no worker of another can answer.
        let script =
            browser::find("meta[name=worker]").and_then(|meta| meta.get_attribute("content"));
        let worker =
            web_sys::Worker::new(&script.unwrap_or_default()).map_err(|_| WORKER_MISSING)?;
        let watch = Rc::new(Watch { silence: Cell::new(Some(0)), ..Watch::default() });

        let (watched, tell) = (watch.clone(), hear.clone());
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            let bytes = event
                .dyn_ref::<MessageEvent>()
                .and_then(|message| message.data().dyn_into::<Uint8Array>().ok());
            let reply = bytes.and_then(|bytes| decode(&bytes.to_vec()));
            let idle = matches!(reply, Some(Reply::Ready | Reply::Done));
            watched.silence.set((!idle).then_some(0));
            let was_ready = watched.ready.replace(true);
            tell(match reply {
                Some(Reply::Overflow(board)) => Err(Problem::new(move || OVERFLOW.with([&board]))),
                Some(reply) => Ok(reply),
                None => Err(if was_ready { WORKER_CRASHED } else { WORKER_MISSING }.into()),
            });
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));

        let watched = watch.clone();
        let tick = move || {
            watched.silence.set(watched.silence.get().map(|ticks| ticks + 1));
            if watched.silence.get() == Some(PATIENCE_TICKS) {
                hear(Err(if watched.ready.get() { WORKER_SILENT } else { WORKER_MISSING }.into()));
            }
        };
        let ticker = set_interval_with_handle(tick, Duration::from_secs(1)).ok();
        Ok(Self { worker, watch, ticker, _listener: listener })
    }

    pub fn is_ready(&self) -> bool {
        self.watch.ready.get()
    }

    pub fn send(&self, request: &Request) {
        if request.is_answered() {
            self.watch.silence.set(Some(0));
        }
        // A request that cannot be sent is never answered, which the ticker reports.
        _ = self.worker.post_message(&Uint8Array::from(&encode(request)[..]));
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
        self.ticker.iter().for_each(IntervalHandle::clear);
    }
}
