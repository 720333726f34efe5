//! What the nim values on the board add up to, and what that means.

use engine::game::{Outcome, Value};
use leptos::prelude::*;

use super::super::PlayState;
use super::text::*;
use crate::shared::model::address::{Address, Page};
use crate::shared::model::duel::Duel;
use crate::shared::model::games::link::Overlay;
use crate::shared::text::common::NIM_VALUES;
use crate::shared::text::duel::NOBODY_WINS;
use crate::shared::view::explain::SHOW_MOVES;
use crate::shared::view::{Link, NimSum, Only, Switch};
use crate::text::{InWords, list};

#[component]
pub fn ValuesCard(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, overlay, pointing, .. } = state;
    let is_full = move || overlay.get() == Overlay::Full;
    let runs = Memo::new(move |_| duel.read().analysis().runs.clone());
    let total = move |threat: &str, none: &str| match duel.read().analysis().value {
        Value::Nim(total) => total.to_string(),
        Value::Threat => threat.to_owned(),
        Value::Triple | Value::Drawn => none.to_owned(),
    };
    let switch = move || {
        let overlay = if is_full() { Overlay::Runs } else { Overlay::Full };
        play.write().set_overlay(overlay);
    };
    view! {
        <section class="values-card" aria-label=NIM_VALUES>
            <div>
                <p class="nim-verdict" role="status" data-testid="nim-total" data-value=move || total("threat", "none")>
                    <b translate="no">{move || total("★", "–")}</b>
                    " "
                    <span>{move || verdict(&duel.read(), is_full())}</span>
                </p>
                <p class="note" hidden=move || duel.read().is_over()>
                    {move || if is_full() { ABOUT_SQUARES.get() } else { ABOUT_RUNS.get() }} " "
                    <Link to=Address::from(Page::LEARN) hook="how-it-works" class="no-print">
                        {HOW_IT_WORKS}
                    </Link>
                </p>
                <Switch label=SHOW_MOVES hook="moves-toggle" checked=is_full on_click=switch />
            </div>
            <Only when=move || !runs.read().is_empty()>
                <NimSum runs pointing explains=is_full />
            </Only>
        </section>
    }
}

/// Who wins with best play, by name.
fn verdict(duel: &Duel, names_squares: bool) -> String {
    let (name, analysis) = (|player| duel.setup().agent(player).words(), duel.analysis());
    match (duel.outcome(), analysis.value) {
        (Outcome::Draw, _) | (_, Value::Drawn) => NOBODY_WINS.get(),
        (Outcome::Won(winner), _) => HAS_WON.with([&name(winner)]),
        (Outcome::Turn(mover), Value::Threat) if names_squares => {
            MOVER_WINS_NOW.with([&name(mover), &list(&analysis.winning)])
        }
        (Outcome::Turn(mover), Value::Threat) => MOVER_HAS_TRIPLE.with([&name(mover)]),
        (Outcome::Turn(mover), _) if analysis.winning.is_empty() => {
            MOVER_LOSES.with([&name(mover), &name(mover.other())])
        }
        (Outcome::Turn(mover), _) => MOVER_WINS.with([&name(mover)]),
    }
}
