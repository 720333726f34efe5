//! What a mission shares with a puzzle.

use engine::nim::{Nimber, plain};
use leptos::prelude::*;

use super::text::*;
use crate::shared::model::address::{Address, Page};
use crate::shared::model::duel::{Duel, HintStage};
use crate::shared::text::common::{HINT, RETRY};
use crate::shared::view::{Button, Link, Only};

/// The link to the list of missions, or to the `game` that led here, and beside it where one is.
#[component]
pub fn WayBack(
    #[prop(into)] place: TextProp,
    #[prop(optional, into)] game: Signal<Option<Address>>,
) -> impl IntoView {
    view! {
        <p class="way-back no-print">
            <Link to=move || game.get().unwrap_or(Page::MISSIONS.into()) hook="way-back">
                {move || if game.read().is_some() { YOUR_GAME.get() } else { ALL_MISSIONS.get() }}
            </Link>
            <span class="eyebrow">{move || place.get()}</span>
        </p>
    }
}

#[component]
pub fn AttemptButtons(
    duel: Memo<Duel>,
    #[prop(into)] can_restart: Signal<bool>,
    #[prop(into)] offers_hints: Signal<bool>,
    #[prop(into)] on_restart: Callback<()>,
    #[prop(into)] on_hint: Callback<()>,
    /// Whether trying again is the likely step after a loss.
    #[prop(optional)]
    urges_retry: bool,
) -> impl IntoView {
    let is_lost = move || duel.read().is_lost();
    let stage = move || duel.read().hint().map(|(_, stage)| stage);
    let hint_label = move || match stage() {
        None => HINT.get(),
        Some(HintStage::Idea) => MORE_HINT.get(),
        Some(_) => SHOW_MOVE.get(),
    };
    let has_no_more = move || {
        let duel = duel.read();
        duel.is_over() || duel.is_opponents_turn() || stage() == Some(HintStage::Square)
    };
    view! {
        <div class="attempt-buttons no-print">
            <Button
                label=move || if is_lost() { RETRY.get() } else { START_AGAIN.get() }
                hook="retry"
                class=move || if urges_retry && is_lost() { "primary" } else { "" }
                disabled=move || !can_restart.get()
                on_click=on_restart
            />
            <Only when=move || offers_hints.get()>
                <Button label=hint_label hook="hint" disabled=has_no_more on_click=on_hint />
            </Only>
        </div>
    }
}

/// The value of a run of each length.
#[component]
pub fn RunValues(upto: usize) -> impl IntoView {
    let entry = |(length, value): (usize, Nimber)| {
        view! {
            <li>
                <span translate="no">{length}</span>
                <span class="unseen">{WORTH}</span>
                <b translate="no">{value.0}</b>
            </li>
        }
    };
    view! {
        <figure class="run-values">
            <figcaption>{RUN_VALUES}</figcaption>
            <ul>{plain::values(upto).into_iter().enumerate().skip(1).map(entry).collect_view()}</ul>
        </figure>
    }
}
