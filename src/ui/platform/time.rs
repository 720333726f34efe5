//! Waiting, the clock and chance.

use std::time::Duration;

use js_sys::{Function, Promise};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

// Leptos's timers never free an action that is called off, and cut a timer's number to 32 bits,
// which a simulated clock's does not fit.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn start_timeout(action: &Function, milliseconds: u32) -> f64;

    #[wasm_bindgen(js_name = clearTimeout)]
    fn stop_timeout(number: f64);

    #[wasm_bindgen(js_name = setInterval)]
    fn start_interval(action: &Function, milliseconds: u32) -> f64;

    #[wasm_bindgen(js_name = clearInterval)]
    fn stop_interval(number: f64);

    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn start_frame(action: &Function) -> f64;

    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn stop_frame(number: f64);
}

/// A wait that is called off when it is dropped.
#[must_use]
pub struct Timer {
    number: f64,
    stop: fn(f64),
    _action: Closure<dyn Fn()>,
}

impl Timer {
    pub fn after(wait: Duration, action: impl Fn() + 'static) -> Self {
        Self::new(Box::new(action), &|it| start_timeout(it, wait.as_millis() as u32), stop_timeout)
    }

    pub fn every(wait: Duration, action: impl Fn() + 'static) -> Self {
        Self::new(
            Box::new(action),
            &|it| start_interval(it, wait.as_millis() as u32),
            stop_interval,
        )
    }

    pub fn next_frame(action: impl Fn() + 'static) -> Self {
        Self::new(Box::new(action), &start_frame, stop_frame)
    }

    /// Keeps it until the current effect or view ends.
    pub fn keep(self) {
        StoredValue::new_local(self);
    }

    fn new(action: Box<dyn Fn()>, start: &dyn Fn(&Function) -> f64, stop: fn(f64)) -> Self {
        let action = Closure::wrap(action);
        Self { number: start(action.as_ref().unchecked_ref()), stop, _action: action }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        (self.stop)(self.number);
    }
}

/// Calls `action` after `milliseconds`, unless the current effect or view ends first.
pub fn after(milliseconds: u64, action: impl Fn() + 'static) {
    Timer::after(Duration::from_millis(milliseconds), action).keep();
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
