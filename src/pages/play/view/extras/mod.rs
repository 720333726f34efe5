//! What Play seldom needs, and downloads later. A game is played and restarted without it.

mod loss;
mod review;
mod reward;
mod sharing;
mod strip;

use leptos::prelude::*;

use super::PlayState;

lazy! { pub fn review(state: PlayState) -> AnyView, in extras { view! { <review::Review state /> }.into_any() } }
lazy! { pub fn reward(state: PlayState) -> AnyView, in extras { view! { <reward::Reward state /> }.into_any() } }
lazy! { pub fn sharing(state: PlayState) -> AnyView, in extras { view! { <sharing::MoreSharing state /> }.into_any() } }
lazy! { pub fn why_lost(state: PlayState) -> AnyView, in learn { view! { <loss::Lost state /> }.into_any() } }
