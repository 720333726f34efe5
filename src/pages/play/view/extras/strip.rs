//! The moves in a strip, with a bar on the side of whoever was winning.

use leptos::ev::KeyboardEvent;
use leptos::html::Div;
use leptos::prelude::*;

use crate::pages::play::view::PlayState;
use crate::platform::layout;
use crate::shared::model::coach::LoggedMove;
use crate::shared::model::setup::Agent;
use crate::shared::text::duel::bare_name;
use crate::text::InWords;

texts! {
    MOVES: "Moves", "Jugadas";
    START: "Start", "Inicio";
    LEADS(1): "{0} is winning", "va ganando {0}";
}

/// One tab stop, on the move that is on the board.
#[component]
pub fn Strip(state: PlayState, log: Memo<Vec<LoggedMove>>, is_judged: Memo<bool>) -> impl IntoView {
    let PlayState { play, duel, .. } = state;
    let played = Memo::new(move |_| duel.read().game().played().len());
    // A step then wakes two moves of the strip, not all.
    let selected = StoredValue::new(Selector::new(move || played.get()));
    let is_selected = move |number: usize| selected.read_value().selected(&number).to_string();

    let strip = NodeRef::<Div>::new();
    Effect::new(move || {
        let (strip, played) = (strip.get(), played.get());
        request_animation_frame(move || {
            if let Some(strip) = strip
                && let Some(option) = strip.children().item(played as u32)
            {
                layout::reveal(&strip, &option);
            }
        });
    });
    let key = move |event: KeyboardEvent| {
        let moves = match event.key().as_str() {
            _ if event.alt_key() => return,
            "ArrowLeft" | "ArrowUp" => played.get().saturating_sub(1),
            "ArrowRight" | "ArrowDown" => played.get() + 1,
            "Home" => 0,
            "End" => usize::MAX,
            _ => return,
        };
        event.prevent_default();
        play.write().seek(moves);
    };
    let bar = |leader: Agent| {
        let side = if leader == Agent::Bond { "bond" } else { "no" };
        view! { <span data-leader=side>{move || LEADS.with([&leader.words()])}</span> }
    };
    let option = move |LoggedMove { number, mover, square, leader, missed }| {
        let slip = if missed.is_empty() { "" } else { "?" };
        view! {
            <div
                role="option"
                id=format!("move-{number}")
                data-move=number
                translate="no"
                aria-selected=move || is_selected(number)
                on:click=move |_| play.write().seek(number)
            >
                <span class="unseen">{format!("{number}. {} ", bare_name(mover))}</span>
                {format!("{square}{slip}")}
                {leader.map(bar)}
            </div>
        }
    };
    view! {
        <div class="strip" class:judged=is_judged>
            <p aria-hidden="true" translate="no">
                <span>{bare_name(Agent::Bond)}</span>
                <span>{bare_name(Agent::DrNo)}</span>
            </p>
            <div
                node_ref=strip
                role="listbox"
                tabindex="0"
                data-testid="move-list"
                aria-label=MOVES
                aria-orientation="horizontal"
                aria-activedescendant=move || format!("move-{}", played.get())
                on:keydown=key
            >
                <div
                    role="option"
                    id="move-0"
                    data-move="0"
                    aria-selected=move || is_selected(0)
                    on:click=move |_| play.write().seek(0)
                >
                    {START}
                </div>
                <For each=move || log.get() key=LoggedMove::clone children=option />
            </div>
        </div>
    }
}
