//! Quiet offers at the foot of the board's card: the mirror and the moves.

use leptos::prelude::*;

use super::PlayState;
use super::text::*;
use crate::shared::view::{Button, Only, Switch};

#[component]
pub fn Aids(state: PlayState) -> impl IntoView {
    let play = state.play;
    view! {
        <div class="aids no-print">
            <Mirror state />
            <Button
                label=ANALYSIS
                hook="analysis"
                class="link"
                expanded=move || play.read().screen.reviewing
                on_click=move || play.write().screen.reviewing ^= true
            />
            <Only when=move || play.read().place.is_from_link()>
                <p class="note" data-testid="from-elsewhere">{FROM_ELSEWHERE}</p>
            </Only>
        </div>
    }
}

#[component]
pub fn Mirror(state: PlayState) -> impl IntoView {
    let play = state.play;
    view! {
        <Only when=move || play.read().position().size() % 2 == 1>
            <Switch
                label=MIRROR
                hook="guide-toggle"
                checked=move || play.read().screen.guide
                on_click=state.action(|play| play.screen.guide ^= true)
            />
        </Only>
    }
}
