//! What explains the nim values, downloaded once they are on.

mod card;
mod text;

use leptos::prelude::*;

use super::PlayState;
use crate::shared::view::Readout;

lazy! { pub fn card(state: PlayState) -> AnyView, in learn { view! { <card::ValuesCard state /> }.into_any() } }
lazy! {
    pub fn readout(state: PlayState) -> AnyView, in learn {
        view! { <Readout duel=state.duel overlay=state.overlay pointing=state.pointing /> }.into_any()
    }
}
