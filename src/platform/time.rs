//! Waiting, the clock and chance.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use gloo_timers::callback::{Interval, Timeout};
use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

/// The one way to wait. It is called off when it is dropped.
#[must_use]
pub struct Timer {
    _running: Box<dyn Any>,
}

impl Timer {
    pub fn after(wait: Duration, action: impl FnOnce() + 'static) -> Self {
        let action: Box<dyn FnOnce()> = Box::new(action);
        Self { _running: Box::new(Timeout::new(wait.as_millis() as u32, action)) }
    }

    pub fn every(wait: Duration, action: impl Fn() + 'static) -> Self {
        let action: Box<dyn Fn()> = Box::new(action);
        Self { _running: Box::new(Interval::new(wait.as_millis() as u32, action)) }
    }

    pub fn next_frame(action: impl FnOnce() + 'static) -> Self {
        // Leptos and gloo cut a frame's number to 32 bits, which a simulated clock's does not fit.
        // So the frame always comes, and finds whether it is still wanted.
        let wanted = Rc::new(());
        let is_wanted = Rc::downgrade(&wanted);
        request_animation_frame(move || _ = is_wanted.upgrade().map(|_| action()));
        Self { _running: Box::new(wanted) }
    }

    /// Keeps it until the current effect or view ends.
    pub fn keep(self) {
        StoredValue::new_local(self);
    }

    /// Lets it run whatever ends.
    pub fn forget(self) {
        std::mem::forget(self);
    }
}

/// Lets the page paint and answer before a long task goes on. It waits for a message, because a
/// hidden tab slows chained timers to one a second or less.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let arrived = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = JsFuture::from(arrived).await;
    channel.port1().close();
}

/// Milliseconds, from some fixed moment.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}
