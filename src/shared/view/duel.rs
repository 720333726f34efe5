//! The two parts that every game on screen has: its status, and a board on which the computer
//! takes its turns.

use std::time::Duration;

use engine::game::{Outcome, Square};
use leptos::prelude::*;

use super::{Alert, Board, Pointing};
use crate::platform::time::Timer;
use crate::shared::model::duel::Duel;
use crate::shared::model::picture::Picture;
use crate::shared::text::duel as words;
use crate::text::InWords;

/// Long enough to see one's own cross land before the reply.
const THINKING: Duration = Duration::from_millis(400);

/// Whose turn it is or who has won, and under it the last move or the goal.
#[component]
pub fn DuelStatus(
    duel: Memo<Duel>,
    #[prop(default = "status")] hook: &'static str,
    /// While it is something, said in place of the first line.
    #[prop(optional, into)]
    headline: Signal<Option<String>>,
    /// While it is something, said in place of the second line.
    #[prop(optional, into)]
    story: Signal<Option<String>>,
) -> impl IntoView {
    let turn = move || match duel.read().outcome() {
        Outcome::Turn(mover) => Some(mover.number()),
        _ => None,
    };
    let result = move || match duel.read().outcome() {
        Outcome::Turn(_) => "playing".to_owned(),
        Outcome::Won(winner) => format!("win{}", winner.number()),
        Outcome::Draw => "draw".to_owned(),
    };
    view! {
        <div
            class="status"
            class:won=move || duel.read().is_won() && headline.read().is_none()
            class:lost=move || duel.read().is_lost() && headline.read().is_none()
            role="status"
            aria-live="polite"
            aria-atomic="true"
            data-testid=hook
            data-turn=turn
            data-result=result
        >
            <strong>{move || headline.get().unwrap_or_else(|| words::headline(&duel.read()))}</strong>
            " "
            <span>{move || story.get().unwrap_or_else(|| words::story(&duel.read()))}</span>
        </div>
    }
}

/// The board of a duel, with the message about a square that cannot be played.
#[component]
pub fn DuelBoard(
    duel: Memo<Duel>,
    /// Usually from [`Picture::of_duel`].
    #[prop(into)]
    picture: Signal<Picture>,
    #[prop(into)] on_pick: Callback<Square>,
    /// Called a moment after the computer's turn has come.
    #[prop(into)]
    on_reply: Callback<()>,
    /// Whether the computer is to wait for now.
    #[prop(optional, into)]
    paused: Signal<bool>,
    #[prop(optional)] pointing: Pointing,
    /// As for [`Board`].
    #[prop(optional)]
    confirms: bool,
    #[prop(default = "board")] hook: &'static str,
) -> impl IntoView {
    // Any change of the game starts the wait again.
    Effect::new(move || {
        if duel.read().computer_is_due() && !paused.get() {
            Timer::after(THINKING, move || on_reply.run(())).keep();
        }
    });
    view! {
        <Board picture on_pick pointing confirms hook />
        <Alert message=move || duel.read().refusal().words() />
    }
}
