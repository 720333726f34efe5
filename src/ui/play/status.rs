//! Whose turn it is, what the last move was, and who has won.

use leptos::prelude::*;

use super::Play;
use crate::game::{Outcome, Player};
use crate::ui::board::Agent;
use crate::ui::duel;
use crate::ui::live::{flag, live, maybe};
use crate::ui::text::play::{EDITING, EDITING_HOW};

#[component]
pub fn Status(play: Play) -> impl IntoView {
    let outcome = move || play.game().outcome();
    let number = |player: Player| (player as usize + 1).to_string();
    let turn =
        move || if let Outcome::Turn(mover) = outcome() { Some(number(mover)) } else { None };
    let result = move || match outcome() {
        Outcome::Turn(_) => "playing".into(),
        Outcome::Won(winner) => format!("win{}", number(winner)),
        Outcome::Draw => "draw".into(),
    };
    let badge = move |agent: Agent| {
        let active = move || match outcome() {
            Outcome::Turn(player) | Outcome::Won(player) => {
                Agent::of(player, play.setup().bond()) == agent
            }
            Outcome::Draw => false,
        };
        view! { <p class="agent" aria-hidden="true" data-owner=agent.code() data-active=flag(active)>{agent.label()}</p> }
    };
    view! {
        <div class="status-bar">
            {badge(Agent::Bond)}
            <div class="status" role="status" aria-live="polite" aria-atomic="true" data-testid="status" data-turn=maybe(turn) data-result=live(result)>
                <strong>{live(move || if play.is_editing() { EDITING.get() } else { duel::headline(&play.setup()) })}</strong>
                " "
                <span>{live(move || if play.is_editing() { EDITING_HOW.get() } else { duel::story(&play.setup()) })}</span>
            </div>
            {badge(Agent::DrNo)}
        </div>
    }
}
