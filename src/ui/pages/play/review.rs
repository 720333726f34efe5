//! The moves so far and, once the game has ended, where it was won and lost.

use leptos::prelude::*;

use super::PlayState;
use super::strip::Strip;
use super::text::*;
use crate::model::coach::LoggedMove;
use crate::ui::components::{Button, Show, Switch};
use crate::ui::text::{InWords, list};

#[component]
pub fn Review(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, .. } = state;
    // Apart from the move on the board, so that stepping through a long game reviews it only once.
    let whole = Memo::new(move |_| {
        let mut setup = duel.read().setup().clone();
        setup.game.seek(usize::MAX);
        setup
    });
    let log = Memo::new(move |_| LoggedMove::all(&whole.read()));
    let is_judged = Memo::new(move |_| log.read().iter().any(|logged| logged.leader.is_some()));
    let slips = Memo::new(move |_| {
        log.read().iter().filter(|logged| !logged.missed.is_empty()).cloned().collect::<Vec<_>>()
    });
    let slip = move |LoggedMove { number, mover, square, missed, .. }| {
        let retry = move || {
            play.write().seek(number - 1);
            state.show_board();
        };
        view! {
            <li>
                <span>{move || SLIP.with([&number, &mover.words(), &square, &list(&missed)])}</span>
                <Button label=RETRY_FROM hook="retry" class="link" on_click=retry />
            </li>
        }
    };
    view! {
        <section class="review no-print" aria-label=ANALYSIS>
            <Strip state log is_judged />
            <p class="note">{move || if is_judged.get() { STRIP_KEY.get() } else { STEP_KEYS.get() }}</p>
            <Show when=move || is_judged.get()>
                <ul class="lines scroller" data-testid="review">
                    <For each=move || slips.get() key=LoggedMove::clone children=slip />
                    <Show when=move || slips.read().is_empty()>
                        <li>{NO_SLIPS}</li>
                    </Show>
                </ul>
            </Show>
            <Show when=move || duel.read().position().size() % 2 == 1 && !duel.read().is_over()>
                <Switch
                    label=GUIDE
                    hook="guide-toggle"
                    checked=move || play.read().has_guide()
                    on_click=move || play.write().switch_guide()
                />
            </Show>
        </section>
    }
}
