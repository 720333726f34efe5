//! The coach's line, and why a game does not count.

use engine::game::Player;
use leptos::html::Div;
use leptos::prelude::*;

use super::PlayState;
use super::text::*;
use crate::pages::play::model::Play;
use crate::platform::layout;
use crate::shared::model::duel::{Duel, HintStage};
use crate::shared::model::games::Unscored;
use crate::shared::model::setup::Opponent;
use crate::shared::text::duel as words;
use crate::shared::view::{Alert, Spoken, SpokenNumbers};
use crate::text::{InWords, Text};

#[component]
pub fn Advice(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, editing, is_bare, .. } = state;
    // Under a long board a hint would land below the screen's edge.
    let lines = NodeRef::<Div>::new();
    Effect::new(move || {
        let has_hint = duel.read().hint().is_some();
        if let Some(lines) = lines.get().filter(|_| has_hint) {
            // Once its words are there.
            queue_microtask(move || layout::bring_into_view(&lines));
        }
    });
    view! {
        <div node_ref=lines class="advice no-print">
            // Otherwise it stands by the settings.
            <Alert message=move || play.read().screen.complaint().filter(|_| is_bare.get()).map(InWords::words).unwrap_or_default() />
            <SpokenNumbers hook="advice" text=move || if editing.get() { String::new() } else { advice(&play.read(), state) } />
            <Spoken hook="score-note" class="note" text=move || unscored(&play.read()).words() />
        </div>
    }
}

/// The one thing most worth saying now.
fn advice(play: &Play, state: PlayState) -> String {
    let duel = play.duel();
    if duel.setup().is_before_friends_answer() {
        return ANSWERED.get();
    }
    if let Some(hint) = words::hint(duel) {
        let has_more = duel.hint().is_some_and(|(_, stage)| stage != HintStage::Square);
        return if has_more { format!("{hint} {}", MORE_HINT.get()) } else { hint };
    }
    if play.screen.is_own_link {
        return OWN_LINK.get();
    }
    if play.is_senders_side() {
        return SENDERS_SIDE.get();
    }
    if let Some(step) = play.guidance() {
        return words::guidance(step);
    }
    if duel.is_over() {
        // A win has Dr. No's word, and a loss its picture.
        let is_said =
            duel.setup().opponent.is_computer() && (duel.is_won() || !state.is_bare.get());
        return if is_said { String::new() } else { words::defeat(duel).unwrap_or_default() };
    }
    if play.link_for_friend().is_some() {
        return SEND_HOW.get();
    }
    if duel.can_redo() && duel.setup().result().is_some() {
        return LOOKING_BACK.get();
    }
    let restores = play.replaced_game().is_some_and(|game| !game.setup.game.moves().is_empty());
    // Whoever arrives in the middle of a game has not read the rule.
    let needs_rule = !duel.game().played().is_empty()
        && (play.place.is_from_link() || duel.setup().opponent == Opponent::Friend);
    let sentences = [
        needs_rule.then(|| words::goal(duel.game().rules())),
        // A class is to find that out.
        outlook(duel).filter(|_| !state.is_full_screen.get()),
        (play.screen.guide && duel.position().size().is_multiple_of(2)).then(|| NO_MIRROR.get()),
        restores.then(|| UNDO_RESTORES.get()),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Before the person's first move: whether the board is lost for them against best play.
fn outlook(duel: &Duel) -> Option<String> {
    let (setup, mover_wins) = (duel.setup(), duel.analysis().mover_wins()?);
    let is_second = setup.opponent != Opponent::Human && setup.you == Player::Second;
    match (setup.game.played().len(), is_second, mover_wins) {
        (0, false, false) => Some(STARTER_LOSES.get()),
        (0, true, true) | (1, true, false) => Some(STARTER_WINS.get()),
        _ => None,
    }
}

fn unscored(play: &Play) -> Option<Text> {
    if !play.duel().setup().opponent.is_computer() || play.duel().is_lost() {
        return None;
    } else if play.is_helped() {
        return (!play.duel().is_over()).then_some(UNSCORED_HELPED);
    }
    Some(match play.details().unscored? {
        Unscored::Start => UNSCORED_START,
        Unscored::Branch => UNSCORED_BRANCH,
        Unscored::Opponent => UNSCORED_OPPONENT,
        Unscored::MovedForHim => UNSCORED_FOR_HIM,
    })
}
