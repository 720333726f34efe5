//! What every Web Worker needs to talk to the page.

use engine::jobs::{decode, encode};
use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// Hands each message of the page to `hear`.
pub fn listen(hear: impl Fn(&MessageEvent) + 'static) {
    scope().set_onmessage(Some(&listener(hear)));
}

/// Sends a message to the page.
pub fn reply(message: &impl Serialize) {
    scope().post_message(&bytes(message)).unwrap_throw();
}

/// A listener that lives as long as JavaScript holds it.
pub fn listener(hear: impl Fn(&MessageEvent) + 'static) -> js_sys::Function {
    Closure::<dyn Fn(MessageEvent)>::new(move |event| hear(&event)).into_js_value().unchecked_into()
}

pub fn read<T: DeserializeOwned>(event: &MessageEvent) -> T {
    decode(&Uint8Array::new(&event.data()).to_vec()).expect("a message of this release")
}

pub fn bytes(message: &impl Serialize) -> Uint8Array {
    Uint8Array::from(&encode(message)[..])
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
