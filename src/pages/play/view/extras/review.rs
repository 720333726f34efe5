//! The moves so far and, once the game has ended, where it was won and lost.

use leptos::html::Section;
use leptos::prelude::*;

use super::strip::Strip;
use crate::pages::play::text::ANALYSIS;
use crate::pages::play::view::PlayState;
use crate::platform::layout;
use crate::shared::model::coach::LoggedMove;
use crate::shared::view::Button;
use crate::text::{InWords, list};

texts! {
    STEP_KEYS: "Pick a move to see the board after it. You can play on from there.",
        "Elige una jugada para ver cómo quedó el tablero. Puedes seguir jugando desde ahí.";
    STRIP_KEY: "The bars show who was winning after each move.", "Las barras indican quién iba ganando tras cada jugada.";
    NO_SLIPS: "Nobody threw a win away.", "Nadie dejó escapar la victoria.";
    SLIP(4): "Move {0}: {1} threw the win away with square {2}. Winning instead: {3}.",
        "Jugada {0}: {1} dejó escapar la victoria con la casilla {2}. Ganaba con: {3}.";
    EARLIER_SLIPS(1): "The list of moves marks {0} more with a “?”.", "La lista de jugadas señala {0} más con un «?».";
    RETRY_FROM: "Retry from here", "Reintentar desde aquí";
    CLOSE: "Close", "Cerrar";
}

/// How many slips are spelt out, from the last: that one lost the game.
const MOST_SLIPS: usize = 5;

#[component]
pub fn Review(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, .. } = state;
    // Apart from the move on the board, so that stepping through a long game reviews it only once.
    let whole = Memo::new(move |_| duel.read().setup().at_end());
    let log = Memo::new(move |_| LoggedMove::all(&whole.read()));
    let is_judged = Memo::new(move |_| log.read().iter().any(|logged| logged.leader.is_some()));
    let slips = move || {
        let log = log.read();
        log.iter().rev().filter(|logged| !logged.missed.is_empty()).cloned().collect::<Vec<_>>()
    };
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
    let rest = move || match slips().len() {
        0 => NO_SLIPS.get(),
        1..=MOST_SLIPS => String::new(),
        count => EARLIER_SLIPS.with([&(count - MOST_SLIPS)]),
    };
    let section = NodeRef::<Section>::new();
    Effect::new(move || {
        if let Some(section) = section.get() {
            layout::bring_into_view(&section);
        }
    });
    view! {
        <section node_ref=section class="review no-print" aria-label=ANALYSIS>
            <Strip state log is_judged />
            <p class="note">
                {move || if is_judged.get() { STRIP_KEY.get() } else { STEP_KEYS.get() }} " "
                <Button label=CLOSE hook="close-review" class="link" on_click=move || play.write().screen.reviewing ^= true />
            </p>
            <ul class="lines" data-testid="review" hidden=move || !is_judged.get()>
                <For each=move || slips().into_iter().take(MOST_SLIPS) key=LoggedMove::clone children=slip />
                <li hidden=move || rest().is_empty()>{rest}</li>
            </ul>
        </section>
    }
}
