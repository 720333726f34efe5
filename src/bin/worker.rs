//! The Web Worker: passes the page's messages to [`Runner`], and its replies back.
//!
//! For the sequence, the page also hands it ports: one to each helper if it leads, and one to the
//! lead if it helps. So tasks and reports never wait for the page.

mod scope;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use engine::jobs::roster::{TO_HELPER, TO_LEAD};
use engine::jobs::{Reply, Request, Runner};
use engine::nim::Helper;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, MessageEvent, MessagePort};

use scope::read;

struct Worker {
    runner: RefCell<Runner>,
    /// The ports to its helpers, by their numbers.
    helpers: RefCell<Vec<MessagePort>>,
    /// What it works with while it helps another.
    helper: RefCell<Option<Helper>>,
    /// The port to that other.
    lead: Cell<Option<MessagePort>>,
    /// It asks itself for each turn by a message. A hidden tab would slow a timer down.
    turns: MessageChannel,
}

fn main() {
    console_error_panic_hook::set_once();
    let worker = Rc::new(Worker {
        runner: RefCell::default(),
        helpers: RefCell::default(),
        helper: RefCell::default(),
        lead: Cell::default(),
        turns: MessageChannel::new().unwrap_throw(),
    });
    worker.turns.port1().set_onmessage(Some(&worker.listener(|worker, _| worker.turn())));
    scope::listen(move |event| worker.hear_page(event));
    reply(Reply::Ready);
}

impl Worker {
    fn hear_page(self: &Rc<Self>, event: &MessageEvent) {
        let port = || event.ports().get(0).unchecked_into();
        match event.data().as_string().as_deref() {
            Some(TO_LEAD) => self.lead(port()),
            Some(TO_HELPER) => self.help(port()),
            _ => {
                let request = read(event);
                if request != Request::Ping {
                    self.stop_helping();
                }
                let mut runner = self.runner.borrow_mut();
                let was_busy = runner.is_busy();
                runner.run(request, &mut reply);
                if runner.is_busy() && !was_busy {
                    self.ask_for_turn();
                }
            }
        }
    }

    fn turn(&self) {
        let (mut runner, helpers) = (self.runner.borrow_mut(), self.helpers.borrow());
        runner.turn(&mut reply, &mut |member, task| post(&helpers[member], &task));
        if runner.is_busy() {
            self.ask_for_turn();
        }
    }

    fn ask_for_turn(&self) {
        self.turns.port2().post_message(&JsValue::NULL).unwrap_throw();
    }

    fn lead(self: &Rc<Self>, port: MessagePort) {
        let member = self.runner.borrow_mut().join();
        port.set_onmessage(Some(&self.listener(move |worker, event| {
            worker.runner.borrow_mut().receive(member, read(event));
        })));
        self.helpers.borrow_mut().push(port);
    }

    fn help(self: &Rc<Self>, port: MessagePort) {
        self.stop_helping();
        self.lead.set(Some(port.clone()));
        port.clone().set_onmessage(Some(&self.listener(move |worker, event| {
            post(&port, &worker.helper.borrow_mut().get_or_insert_default().work(read(event)));
        })));
    }

    /// A lead that has failed may have left tasks behind, and the next starts afresh.
    fn stop_helping(&self) {
        if let Some(port) = self.lead.take() {
            port.set_onmessage(None);
            self.helper.take();
        }
    }

    fn listener(
        self: &Rc<Self>,
        hear: impl Fn(&Rc<Self>, &MessageEvent) + 'static,
    ) -> js_sys::Function {
        let worker = self.clone();
        scope::listener(move |event| hear(&worker, event))
    }
}

fn post(port: &MessagePort, message: &impl Serialize) {
    port.post_message(&scope::bytes(message)).unwrap_throw();
}

fn reply(reply: Reply) {
    scope::reply(&reply);
}
