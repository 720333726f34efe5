//! The board alone, for a projector.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::PlayState;
use super::text::*;
use crate::pages::play::model::Lecture;
use crate::shared::view::Button;

/// Only where the browser allows it, which a phone or a page around a widget may not.
#[component]
pub fn FullScreen(state: PlayState) -> impl IntoView {
    let is_on = state.is_full_screen;
    let switch = move || match state.hero.get() {
        Some(hero) if !is_on.get() => _ = hero.request_fullscreen(),
        _ => document().exit_fullscreen(),
    };
    let label = move || if is_on.get() { LEAVE_FULL_SCREEN.get() } else { FULL_SCREEN.get() };
    document()
        .fullscreen_enabled()
        .then(|| view! { <Button label hook="full-screen" class="link" on_click=switch /> })
}

/// A clicker sends Page Down and Page Up, or the arrows, which on the board still move the focus.
fn follow_clicker(state: PlayState) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_on_board =
            document().active_element().is_some_and(|it| it.has_attribute("data-square"));
        let steps = match (event.key().as_str(), is_on_board) {
            ("PageDown", _) | ("ArrowRight" | "ArrowDown", false) => 1,
            ("PageUp", _) | ("ArrowLeft" | "ArrowUp", false) => -1,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        state.play.write().lecture_on(steps);
    });
    StoredValue::new_local(listener);
}

lazy! { pub fn clicker(state: PlayState) -> AnyView, in learn { view! { <Clicker state /> }.into_any() } }

/// The same steps for a mouse, and the name of the one that is shown.
#[component]
fn Clicker(state: PlayState) -> impl IntoView {
    follow_clicker(state);
    let play = state.play;
    let name = move || match play.read().lecture() {
        Lecture::Bare => STEP_BARE.get(),
        Lecture::Shaded => STEP_SHADED.get(),
        Lecture::Values => STEP_VALUES.get(),
        Lecture::Sum => STEP_SUM.get(),
        Lecture::Moves => STEP_MOVES.get(),
    };
    view! {
        <div class="clicker">
            <Button label=SHOW_LESS symbol="‹" hook="show-less" on_click=move || play.write().lecture_on(-1) />
            <span role="status" data-testid="lecture-step">{name}</span>
            <Button label=SHOW_MORE symbol="›" hook="show-more" on_click=move || play.write().lecture_on(1) />
        </div>
    }
}
