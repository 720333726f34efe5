//! The nim values: their switch, and the places where their explanation arrives once it is on.

mod card;
mod text;

use leptos::prelude::*;

use super::PlayState;
use crate::shared::model::games::link::Overlay;
use crate::shared::text::common::NIM_VALUES;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::{Only, Readout, Switch};

lazy! {
    fn readout(state: PlayState) -> AnyView, in learn {
        view! { <Readout duel=state.duel overlay=state.overlay pointing=state.pointing /> }.into_any()
    }
}

lazy! {
    fn values_card(state: PlayState) -> AnyView, in learn {
        view! { <card::ValuesCard state /> }.into_any()
    }
}

#[component]
pub fn OverlaySwitch(state: PlayState) -> impl IntoView {
    let is_on = move || state.play.read().overlay() != Overlay::Off;
    let switch = move || {
        let overlay = if is_on() { Overlay::Off } else { Overlay::Full };
        state.play.write().set_overlay(overlay);
    };
    view! { <Switch label=NIM_VALUES hook="nim-toggle" checked=is_on on_click=switch /> }
}

/// The lines under the board. Their room is always kept, so that nothing moves.
#[component]
pub fn Equation(state: PlayState) -> impl IntoView {
    view! {
        <div class="readout-room">
            <Only when=move || state.overlay.get() != Overlay::Off>
                <Lazy load=readout input=state />
            </Only>
        </div>
    }
}

#[component]
pub fn OverlayCard(state: PlayState) -> impl IntoView {
    view! { <Lazy load=values_card input=state /> }
}
