//! Leptos leaves a removed view on the list of each signal that it read, so a signal that outlasts
//! its views would grow with every change of page. All that guards against this is here.

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, Observer, ReactiveNode, Source, ToAnySource};

/// For a signal that seldom changes: takes the current reader off its list as the reader ends.
pub fn leave_on_cleanup(signal: &impl ToAnySource) {
    if let Some(reader) = Observer::get() {
        let source = signal.to_any_source();
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

/// Empties the list of `signal` whenever it changes, and at each `occasion`. The readers that are
/// still there run again, and so sign up again.
pub fn sweep(signal: AnySource, occasion: Trigger) {
    ImmediateEffect::new_scoped(move || {
        occasion.track();
        signal.mark_dirty();
        signal.track();
    });
}
