//! The buttons under the board.

use leptos::prelude::*;

use super::PlayState;
use super::full_screen::FullScreen;
use super::text::*;
use crate::pages::play::model::Play;
use crate::shared::model::games::link::Overlay;
use crate::shared::text::common::{CANCEL, HINT, NIM_VALUES, UNDO};
use crate::shared::view::{Button, Only, Switch};

#[component]
pub fn Toolbar(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, editing, is_bare, .. } = state;
    // Unlike `PlayState::action`, it never scrolls: these are pressed again and again.
    let act = move |change: fn(&mut Play)| move || change(&mut play.write());
    let is_to_send = move || play.read().link_for_friend().is_some();
    let has_better_step = move || {
        let has_lost = duel.read().is_lost() && duel.read().setup().opponent.is_computer();
        is_to_send() || !is_bare.get() && (has_lost || play.read().less_help().is_some())
    };
    let has_values = move || play.read().overlay() != Overlay::Off;
    let while_editing = move || {
        view! {
            <Button label=CANCEL hook="edit-cancel" on_click=act(|play| play.screen.clear()) />
            <Button label=EDIT_CLEAR hook="edit-clear" on_click=act(|play| play.screen.clear_draft()) />
            <Button label=EDIT_DONE hook="edit-done" class="primary" on_click=act(Play::play_draft) />
        }
    };
    view! {
        <div class="toolbar no-print" class:idle=move || duel.read().is_over() || is_to_send()>
            <Only when=move || !editing.get() fallback=while_editing>
                <Button
                    label=UNDO
                    symbol="↶"
                    hook="undo"
                    disabled=move || !play.read().can_undo()
                    on_click=act(Play::undo)
                />
                <Button
                    label=REDO
                    symbol="↷"
                    hook="redo"
                    disabled=move || !play.read().can_redo()
                    on_click=act(Play::redo)
                />
                <Button
                    label=HINT
                    hook="hint"
                    disabled=move || duel.read().is_over() || !duel.read().awaits_person()
                    on_click=act(Play::ask_for_hint)
                />
                <Button
                    label=NEW_GAME
                    hook="new-game"
                    class=move || if duel.read().is_over() && !has_better_step() { "primary" } else { "" }
                    on_click=state.action(Play::new_game)
                />
                <Switch
                    label=NIM_VALUES
                    hook="nim-toggle"
                    checked=has_values
                    on_click=act(Play::switch_overlay)
                />
                <Only when=is_bare>
                    <FullScreen state />
                </Only>
            </Only>
        </div>
    }
}
