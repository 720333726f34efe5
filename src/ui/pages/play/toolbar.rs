//! The buttons under the board.

use leptos::prelude::*;

use super::PlayState;
use super::overlay::OverlaySwitch;
use super::sharing::FullScreen;
use super::text::*;
use crate::ui::components::{Button, Show};
use crate::ui::text::common::{CANCEL, HINT, UNDO};

#[component]
pub fn Toolbar(
    state: PlayState,
    is_bare: Memo<bool>,
    is_full_screen: ReadSignal<bool>,
) -> impl IntoView {
    let PlayState { play, duel, editing, .. } = state;
    let while_editing = move || {
        view! {
            <Button label=CANCEL hook="edit-cancel" on_click=move || play.write().cancel_draft() />
            <Button label=EDIT_CLEAR hook="edit-clear" on_click=move || play.write().clear_draft() />
            <Button label=EDIT_DONE hook="edit-done" class="primary" on_click=move || play.write().play_draft() />
        }
    };
    view! {
        <div class="toolbar no-print">
            <Show when=move || !editing.get() fallback=while_editing>
                <Button
                    label=UNDO
                    symbol="↶"
                    hook="undo"
                    disabled=move || !play.read().can_undo()
                    on_click=move || play.write().undo()
                />
                <Button
                    label=REDO
                    symbol="↷"
                    hook="redo"
                    disabled=move || !play.read().can_redo()
                    on_click=move || play.write().redo()
                />
                <Show when=move || !is_bare.get()>
                    <Button
                        label=ANALYSIS
                        symbol="≡"
                        hook="analysis"
                        expanded=move || play.read().is_reviewing()
                        on_click=move || play.write().switch_review()
                    />
                </Show>
                <Button
                    label=HINT
                    hook="hint"
                    disabled=move || duel.read().is_over() || !duel.read().awaits_person()
                    on_click=move || play.write().ask_for_hint()
                />
                <Button
                    label=NEW_GAME
                    hook="new-game"
                    class=move || if duel.read().is_over() { "primary" } else { "" }
                    on_click=move || play.write().new_game()
                />
                <Show when=move || is_bare.get()>
                    <OverlaySwitch state />
                    <FullScreen state is_on=is_full_screen />
                </Show>
            </Show>
        </div>
    }
}
