//! Closures in a box, for views.
//!
//! Leptos compiles its machinery anew for each type of closure that it is given, and `dyn Fn`
//! keeps three entry points for each. Passing them all through the one-method trait here is what
//! keeps the module within its download budget.

use std::pin::Pin;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

trait Call<In, Out> {
    fn call(&self, input: In) -> Out;
}

impl<In, Out, F: Fn(In) -> Out> Call<In, Out> for F {
    fn call(&self, input: In) -> Out {
        self(input)
    }
}

/// What a control does with its input.
pub struct Handler<In = (), Out = ()>(Arc<dyn Call<In, Out> + Send + Sync>);

impl<In, Out> Handler<In, Out> {
    pub fn new(handle: impl Fn(In) -> Out + Send + Sync + 'static) -> Self {
        Self(Arc::new(handle))
    }

    pub fn run(&self, input: In) -> Out {
        self.0.call(input)
    }
}

impl<In, Out> Clone for Handler<In, Out> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<Out, F: Fn() -> Out + Send + Sync + 'static> From<F> for Handler<(), Out> {
    fn from(action: F) -> Self {
        Self::new(move |()| action())
    }
}

/// A value that is read again whenever its signals change.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn derived<T: 'static>(value: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    #[inline(never)]
    fn boxed<T: 'static>(value: Handler<(), T>) -> Live<T> {
        Box::new(move || {
            unsubscribe_at_cleanup();
            value.run(())
        })
    }
    boxed(value.into())
}

/// A value that is kept, and whose readers hear only of real changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    fn boxed<T: PartialEq + Send + Sync + 'static>(value: Live<T>) -> Memo<T> {
        Memo::new(move |_| value())
    }
    boxed(derived(value))
}

/// Leptos leaves a removed view on the lists of the signals that it read. Those that last, such
/// as the language, would grow with every change of page.
fn unsubscribe_at_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

/// A text or an attribute.
pub fn live(text: impl Fn() -> String + Send + Sync + 'static) -> Live<String> {
    derived(text)
}

/// An attribute that may be absent.
pub fn maybe(text: impl Fn() -> Option<String> + Send + Sync + 'static) -> Live<Option<String>> {
    derived(text)
}

/// An attribute that counts by being present.
pub fn flag(present: impl Fn() -> bool + Send + Sync + 'static) -> Live<bool> {
    derived(present)
}

/// A part of a view.
pub fn dynamic(view: impl Fn() -> AnyView + Send + Sync + 'static) -> Live<AnyView> {
    derived(view)
}

/// A view for each item.
pub fn each<T>(items: impl IntoIterator<Item = T>, view: impl Fn(T) -> AnyView) -> AnyView {
    items.into_iter().map(view).collect::<Vec<_>>().into_any()
}

/// A part of a view that is there while `condition` holds, and is built only when it starts to.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + Sync + 'static,
) -> Live<AnyView> {
    fn boxed(condition: Live<bool>, view: Live<AnyView>) -> Live<AnyView> {
        let holds = memo(condition);
        dynamic(move || if holds.get() { untrack(&view) } else { ().into_any() })
    }
    boxed(flag(condition), dynamic(view))
}

/// A listener for an `on:` attribute.
pub fn on<E: 'static>(listen: impl Fn(E) + 'static) -> Box<dyn FnMut(E)> {
    #[inline(never)]
    fn boxed<E: 'static>(listen: Box<dyn Call<E, ()>>) -> Box<dyn FnMut(E)> {
        Box::new(move |event| listen.call(event))
    }
    boxed(Box::new(listen))
}

/// Reaches the outside world: runs `action`, and again whenever a signal that it read changes.
pub fn effect(action: impl Fn() + 'static) {
    fn boxed(action: Box<dyn Call<(), ()>>) {
        Effect::new(move || {
            unsubscribe_at_cleanup();
            action.call(());
        });
    }
    boxed(Box::new(move |()| action()));
}

/// Runs `task` beside the page.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}
