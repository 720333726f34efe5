//! The board alone, for a projector.

use leptos::prelude::*;

use super::PlayState;
use super::text::{FULL_SCREEN, LEAVE_FULL_SCREEN};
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
