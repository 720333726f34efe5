//! The list of the person's games.

use leptos::prelude::*;

use super::PlayState;
use super::text::*;
use crate::game::Outcome;
use crate::model::games::{MOST_GAMES, Record};
use crate::ui::components::{Button, Fold, Show, Thumbnail};
use crate::ui::platform::events;
use crate::ui::text::{InWords, grouped};

#[component]
pub fn MyGames(state: PlayState) -> impl IntoView {
    view! {
        <Fold title=MY_GAMES hook="my-games">
            <List state />
        </Fold>
    }
}

#[component]
fn List(state: PlayState) -> impl IntoView {
    let other_tabs = Trigger::new();
    events::listen(&window(), "storage", move || other_tabs.notify());
    // A deleted game keeps its row while the list is open, so that a slip can be undone and a
    // second tap finds no other game under the finger.
    let deleted = RwSignal::new(Vec::<Record>::new());
    let rows = Memo::new(move |_| {
        other_tabs.track();
        let mut rows: Vec<_> =
            state.play.read().games().played().into_iter().map(|game| (game, false)).collect();
        for game in deleted.read().iter() {
            if rows.iter().all(|(other, _)| other.id != game.id) {
                let place = rows.partition_point(|(other, _)| other.stamp > game.stamp);
                rows.insert(place, (game.clone(), true));
            }
        }
        rows
    });
    view! {
        <ul class="games">
            <For each=move || rows.get() key=|(game, gone)| (game.id, game.stamp, *gone) let((game, gone))>
                <Row state game gone deleted />
            </For>
        </ul>
        <Show when=move || rows.read().is_empty()>
            <p class="note">{move || NO_GAMES.with([&MOST_GAMES])}</p>
        </Show>
    }
}

#[component]
fn Row(
    state: PlayState,
    game: Record,
    gone: bool,
    deleted: RwSignal<Vec<Record>>,
) -> impl IntoView {
    let (play, id, game) = (state.play, game.id, StoredValue::new(game));
    let position = move || game.read_value().setup.game.position();
    let is_shown = Memo::new(move |_| play.read().id() == Some(id));
    let open = move |_| {
        play.write().reopen(id);
        state.show_board();
    };
    let delete = move || {
        deleted.write().retain(|other| other.id != id);
        deleted.write().push(game.get_value());
        play.write().delete(id);
    };
    let restore = move || {
        view! {
            <p>
                {DELETED} " "
                <Button label=RESTORE hook="restore-game" class="link" on_click=move || play.write().restore(&game.read_value()) />
            </p>
        }
    };
    view! {
        <li>
            <Show when=move || !gone fallback=restore>
                <button
                    type="button"
                    data-testid="saved-game"
                    data-position=position().to_string()
                    aria-current=move || is_shown.get().to_string()
                    on:click=open
                >
                    <Thumbnail position=position() />
                    <b>{move || standing(&game.read_value(), is_shown.get())}</b>
                    <small>{move || facts(&game.read_value())}</small>
                </button>
                <Button label=DELETE symbol="×" hook="delete-game" on_click=delete />
            </Show>
        </li>
    }
}

fn standing(Record { setup, .. }: &Record, is_shown: bool) -> String {
    match setup.game.outcome() {
        Outcome::Turn(_) if is_shown => ON_THE_BOARD.get(),
        Outcome::Turn(_) => UNFINISHED.get(),
        Outcome::Won(winner) => GAME_WON.with([&setup.agent(winner).words()]),
        Outcome::Draw => GAME_DRAWN.get(),
    }
}

fn facts(Record { setup, .. }: &Record) -> String {
    let (size, moves) = (setup.game.start().size(), setup.game.played().len());
    GAME_FACTS.with([&setup.opponent.words(), &grouped(&size), &grouped(&moves)])
}
