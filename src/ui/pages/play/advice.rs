//! The coach's line, and the next step where there is a natural one.

use leptos::prelude::*;

use super::PlayState;
use super::text::*;
use crate::game::{Level, Player};
use crate::model::address::{Address, Page};
use crate::model::duel::{Duel, HintStage};
use crate::model::play::Play;
use crate::model::setup::Opponent;
use crate::ui::components::{Button, CopyButton, Link, Show, Spoken};
use crate::ui::platform::address;
use crate::ui::text::duel as words;

#[component]
pub fn Advice(state: PlayState, is_bare: Memo<bool>) -> impl IntoView {
    let PlayState { play, duel, editing, .. } = state;
    let for_friend = Memo::new(move |_| play.read().link_for_friend().map(Address::from));
    let has_ended = move || duel.read().is_over() && !duel.read().game().played().is_empty();
    let waits = move || {
        let duel = duel.read();
        duel.setup().opponent.is_computer() && duel.is_opponents_turn() && duel.can_redo()
    };
    view! {
        <div class="advice no-print">
            <Spoken hook="advice" text=move || if editing.get() { String::new() } else { advice(&play.read()) } />
            <Show when=move || !editing.get()>
                <div class="row">
                    <Show when=move || for_friend.read().is_some()>
                        <CopyButton
                            label=move || if duel.read().game().moves().is_empty() { INVITE.get() } else { SEND_MOVE.get() }
                            hook="send-move"
                            class="primary"
                            share=true
                            is_link=true
                            text=move || for_friend.read().as_ref().map(address::shareable).unwrap_or_default()
                        />
                    </Show>
                    <Show when=waits>
                        <Button label=LET_HIM_PLAY hook="go-on" on_click=move || play.write().forget_ahead() />
                    </Show>
                    <Show when=move || has_ended() && !is_bare.get()>
                        <NextSteps state />
                    </Show>
                </div>
            </Show>
            <Show when=move || !is_bare.get()>
                <Notes play />
            </Show>
        </div>
    }
}

/// What one may want after a game, besides playing it again.
#[component]
fn NextSteps(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, .. } = state;
    let beaten = move || Some(duel.read().setup().opponent).filter(|_| duel.read().is_won());
    let review = move || {
        play.write().switch_review();
        state.show_board();
    };
    view! {
        <Show when=move || beaten().and_then(Opponent::harder).is_some()>
            <Button label=HARDER hook="harder" on_click=move || play.write().harder_game() />
        </Show>
        <Button label=ANOTHER_BOARD hook="another-board" on_click=move || play.write().another_board() />
        <Show when=move || !play.read().is_reviewing()>
            <Button label=SEE_REVIEW hook="see-review" on_click=review />
        </Show>
        <Show when=move || beaten().is_some_and(Opponent::is_computer)>
            <p class="note">
                <Link to=Address::from(Page::Missions)>{HIS_PLAN}</Link>
            </p>
        </Show>
    }
}

/// Whether the game on the board is kept.
#[component]
fn Notes(play: RwSignal<Play>) -> impl IntoView {
    let failure =
        move || if play.read().games().is_failing() { NOT_SAVED.get() } else { String::new() };
    view! {
        <Show when=move || play.read().is_from_link()>
            <p class="note" data-testid="from-elsewhere">
                {FROM_ELSEWHERE} " "
                <Show when=move || play.read().games().latest_id().is_some()>
                    <Link to=Address::from(Page::Play) hook="back-to-mine">{BACK_TO_MINE}</Link>
                </Show>
            </p>
        </Show>
        <Spoken class="note" hook="storage-note" text=failure />
    }
}

/// The one thing most worth saying now.
fn advice(play: &Play) -> String {
    let duel = play.duel();
    if let Some(hint) = words::hint(duel) {
        let has_more = duel.hint().is_some_and(|(_, stage)| stage != HintStage::Square);
        return if has_more { format!("{hint} {}", MORE_HINT.get()) } else { hint };
    }
    if let Some(step) = play.guidance() {
        return words::guidance(step);
    }
    if duel.is_over() {
        return last_word(duel).unwrap_or_default();
    }
    if play.link_for_friend().is_some() {
        return SEND_HOW.get();
    }
    let restores = play.replaced_game().is_some_and(|game| !game.setup.game.moves().is_empty());
    // Whoever arrives in the middle of a game has not read the rule.
    let needs_rule = !duel.game().played().is_empty()
        && (play.is_from_link() || duel.setup().opponent == Opponent::Friend);
    let sentences = [
        needs_rule.then(|| words::goal(duel.game().rules())),
        outlook(duel),
        restores.then(|| UNDO_RESTORES.get()),
    ];
    let is_untouched = duel.game().moves().is_empty() && duel.awaits_person();
    match sentences {
        [None, None, None] if is_untouched => PICK_A_SQUARE.get(),
        _ => sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
    }
}

/// Dr. No's comment on his defeat, or the coach's on anyone else's.
fn last_word(duel: &Duel) -> Option<String> {
    match duel.setup().opponent {
        _ if duel.game().played().is_empty() => None,
        Opponent::Computer(Level::Easy) if duel.is_won() => Some(BEATEN_EASY.get()),
        Opponent::Computer(Level::Medium) if duel.is_won() => Some(BEATEN_MEDIUM.get()),
        Opponent::Computer(Level::Perfect) if duel.is_won() => Some(BEATEN_PERFECT.get()),
        _ => words::defeat(duel),
    }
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
