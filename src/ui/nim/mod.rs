//! The Nim page: the sequence of nim values, as far as anyone cares to go.

mod controls;
mod export;
mod findings;
mod gestures;
mod histogram;
mod plot;
mod shelf;
mod state;
mod viewport;

use leptos::prelude::*;

pub use state::Explorer;

use super::text::nim::INTRO;
use super::widgets::prose;

#[component]
pub fn NimPage(explorer: Explorer) -> impl IntoView {
    view! {
        {prose("intro", INTRO.live())}
        <controls::Controls explorer />
        <plot::Plot explorer />
        <div class="cards">
            <findings::Period explorer />
            <histogram::Histogram explorer />
            <findings::Losing explorer />
            <findings::Records explorer />
            <findings::LookUp explorer />
            <export::Export explorer />
        </div>
    }
}
