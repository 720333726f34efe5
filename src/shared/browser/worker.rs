//! The page's end of a Web Worker. Every worker's life runs through here.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;
use std::time::Duration;

use engine::jobs::{decode, encode};
use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use crate::platform::time::Timer;
use crate::shared::model::worker::{Failure, Job, Life};

/// A running worker for the requests `J`. Dropping it stops its work at once, and nothing more is
/// heard of it.
pub struct Worker<J> {
    connection: Connection,
    takes: PhantomData<J>,
}

impl<J: Job> Worker<J> {
    /// Starts one. Its replies and its failure go to `hear`, never before this returns. Requests
    /// may be sent at once: they wait until it has loaded.
    pub fn start(hear: impl Fn(Result<J::Reply, Failure>) + 'static) -> Result<Self, Failure> {
        let listener = move |message: Result<&[u8], Failure>, life: &RefCell<Life>| {
            let reply = message.and_then(|bytes| decode(bytes).ok_or(Failure::Crashed));
            life.borrow_mut().heard(reply.as_ref().is_ok_and(J::is_last));
            if reply.is_err() {
                life.borrow_mut().fail();
            }
            hear(reply);
        };
        Ok(Self {
            connection: Connection::open(J::PROGRAM, Rc::new(listener))?,
            takes: PhantomData,
        })
    }

    pub fn send(&self, request: &J) {
        let Connection { worker, life, .. } = &self.connection;
        if let Some(bytes) = life.borrow_mut().ask(encode(request), request.is_answered()) {
            post(worker, &bytes);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.connection.life.borrow().is_idle()
    }

    /// Hands `port` to a worker that has loaded, with a word for what it is for.
    pub fn send_port(&self, purpose: &str, port: &web_sys::MessagePort) {
        let ports = js_sys::Array::of1(port);
        _ = self.connection.worker.post_message_with_transfer(&purpose.into(), &ports);
    }
}

type Listener = Rc<dyn Fn(Result<&[u8], Failure>, &RefCell<Life>)>;

/// The part that is the same for every kind of request.
struct Connection {
    worker: web_sys::Worker,
    life: Rc<RefCell<Life>>,
    _ticker: Timer,
    _on_event: Closure<dyn Fn(Event)>,
}

impl Connection {
    fn open(program: &str, listener: Listener) -> Result<Self, Failure> {
        // The address names this release's own folder, so no worker of another can answer.
        let meta = document().query_selector(&format!("meta[name={program}]")).ok().flatten();
        let script = meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
        let worker = web_sys::Worker::new(&script).map_err(|_| Failure::Missing)?;
        let life = Rc::new(RefCell::new(Life::default()));

        let on_event = Closure::<dyn Fn(Event)>::new({
            let (worker, life, listener) = (worker.clone(), life.clone(), listener.clone());
            move |event: Event| receive(&event, &worker, &life.clone(), &listener.clone())
        });
        worker.set_onmessage(Some(on_event.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_event.as_ref().unchecked_ref()));

        let tick = {
            let life = life.clone();
            move || {
                let failure = life.borrow_mut().tick();
                if let Some(failure) = failure {
                    listener(Err(failure), &life);
                }
            }
        };
        let ticker = Timer::every(Duration::from_secs(1), tick);
        Ok(Self { worker, life, _ticker: ticker, _on_event: on_event })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

/// The loader speaks in words, and the program in bytes, the first of which say that it is ready.
fn receive(event: &Event, worker: &web_sys::Worker, life: &RefCell<Life>, listener: &Listener) {
    event.prevent_default();
    let data = event.dyn_ref::<MessageEvent>().map_or(JsValue::NULL, MessageEvent::data);
    let (is_ready, failure) = (life.borrow().is_ready(), life.borrow().failure());
    match (data.dyn_ref::<Uint8Array>(), data.as_string().as_deref()) {
        (Some(bytes), _) if is_ready => listener(Ok(&bytes.to_vec()), life),
        (Some(_), _) => {
            for request in life.borrow_mut().loaded() {
                post(worker, &request);
            }
        }
        (_, Some("loading")) => life.borrow_mut().heard(false),
        (_, Some("unsupported")) => listener(Err(Failure::Unsupported), life),
        _ => listener(Err(failure), life),
    }
}

/// A request that cannot be sent is never answered, which the ticker reports.
fn post(worker: &web_sys::Worker, bytes: &[u8]) {
    _ = worker.post_message(&Uint8Array::from(bytes));
}
