//! The Web Worker: passes the page's messages to [`Runner`], and its replies back.

use js_sys::Uint8Array;
use treblecross::jobs::{Reply, Runner, decode, encode};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    console_error_panic_hook::set_once();
    let mut runner = Runner::default();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let request = decode(&Uint8Array::new(&event.data()).to_vec());
        runner.run(request.expect("the page sends requests"), &mut post);
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(Reply::Ready);
}

fn post(reply: Reply) {
    scope().post_message(&Uint8Array::from(&encode(&reply)[..])).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
