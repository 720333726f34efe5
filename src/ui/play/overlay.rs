//! The card that explains the nim values on the board.

use leptos::prelude::*;

use super::Play;
use crate::game::{Outcome, Value};
use crate::ui::live::{derived, live, when};
use crate::ui::widgets::{Card, link_to, prose};

use crate::ui::board::Agent;
use crate::ui::link::Route;
use crate::ui::nim_sum::NimSum;
use crate::ui::text::common::*;
use crate::ui::text::list;
use crate::ui::text::play::{HOW_IT_WORKS, OVERLAY_OFF};

#[component]
pub fn Overlay(play: Play) -> impl IntoView {
    let shown = move || play.session.read().setup.overlay && !play.is_editing();
    let off = || {
        view! {
            {prose("muted", OVERLAY_OFF.live())}
            {link_to(HOW_IT_WORKS, derived(|| Route::Learn))}
        }
        .into_any()
    };
    view! {
        <Card title=NIM_VALUES class="overlay">
            {when(move || !shown(), off)}
            {when(shown, move || values(play))}
        </Card>
    }
}

fn values(play: Play) -> AnyView {
    let total = move |threat: &str, none: &str| match play.analysis.read().value {
        Value::Nim(total) => total.to_string(),
        Value::Threat => threat.to_owned(),
        Value::Triple | Value::Drawn => none.to_owned(),
    };
    let sum = move || view! { <NimSum analysis=play.analysis /> }.into_any();
    view! {
        <p class="verdict" role="status" data-testid="nim-total" data-value=live(move || total("threat", "none"))>
            <b>{live(move || total("★", "–"))}</b>
            " "
            <span>{live(move || verdict(play))}</span>
        </p>
        {when(move || !play.analysis.read().runs.is_empty(), sum)}
        {prose("note", OVERLAY_KEY.live())}
    }
    .into_any()
}

/// Who wins with best play, by name.
fn verdict(play: Play) -> String {
    let (setup, analysis) = (play.setup(), play.analysis.read());
    let name = |player| Agent::of(player, setup.bond()).name();
    match (setup.game.outcome(), analysis.value) {
        (Outcome::Draw, _) | (_, Value::Drawn) => NOBODY_WINS.get(),
        (Outcome::Won(winner), _) => HAS_WON.with([&name(winner)]),
        (Outcome::Turn(mover), Value::Threat) => {
            MOVER_WINS_NOW.with([&name(mover), &list(&analysis.winning)])
        }
        (Outcome::Turn(mover), _) if analysis.winning.is_empty() => {
            MOVER_LOSES.with([&name(mover), &name(mover.other())])
        }
        (Outcome::Turn(mover), _) => MOVER_WINS.with([&name(mover)]),
    }
}
