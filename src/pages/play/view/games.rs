//! The list of the person's games.

use engine::game::Outcome;
use leptos::prelude::*;

use super::PlayState;
use super::text::*;
use crate::shared::browser::storage;
use crate::shared::model::games::{MOST_GAMES, Record};
use crate::shared::model::setup::Opponent;
use crate::shared::view::{Button, Fold, Thumbnail};
use crate::text::{InWords, grouped};

#[component]
pub fn MyGames(state: PlayState) -> impl IntoView {
    view! { <Fold title=MY_GAMES hook="my-games">{list(state)}</Fold> }
}

fn list(state: PlayState) -> impl IntoView {
    let saved = state.play.read_untracked().games().clone();
    let shown = Memo::new(move |_| state.play.read().id());
    // A deleted game keeps its row while the list is open, so that a slip can be undone and a
    // second tap finds no other game under the finger.
    let deleted = RwSignal::new(Vec::<Record>::new());
    move || {
        storage::track();
        let mut games: Vec<_> = saved.played().into_iter().map(|game| (game, false)).collect();
        for game in deleted.read().iter() {
            if games.iter().all(|(other, _)| other.id != game.id) {
                let place = games.partition_point(|(other, _)| other.stamp > game.stamp);
                games.insert(place, (game.clone(), true));
            }
        }
        let note = games.is_empty().then(|| NO_GAMES.with([&MOST_GAMES]));
        let rows = games.into_iter().map(|(game, is_gone): (Record, bool)| match is_gone {
            true => deleted_row(state, game),
            false => row(state, shown.get() == Some(game.id), game, deleted),
        });
        view! {
            <ul class="games">{rows.collect_view()}</ul>
            <p class="note" hidden=note.is_none()>{note.clone()}</p>
        }
    }
}

fn row(state: PlayState, is_shown: bool, game: Record, deleted: RwSignal<Vec<Record>>) -> AnyView {
    // A finished game that has been put away shows its end, and opens there.
    let is_at_end = !is_shown && game.setup.result().is_some();
    let position = if is_at_end { game.setup.at_end() } else { game.setup.clone() }.game.position();
    let (play, id) = (state.play, game.id);
    let (standing, facts) = (standing(&game, is_shown), facts(&game));
    let open = move |_| {
        play.write().reopen(id);
        if is_at_end {
            play.write().seek(usize::MAX);
        }
        state.show_board();
    };
    let delete = move || {
        deleted.write().retain(|other| other.id != id);
        deleted.write().push(game.clone());
        play.write().delete(id);
    };
    view! {
        <li>
            <button
                type="button"
                data-testid="saved-game"
                data-position=position.to_string()
                aria-current=is_shown.to_string()
                on:click=open
            >
                <Thumbnail position=position.clone() />
                <b>{standing}</b>
                <small>{facts}</small>
            </button>
            <Button label=DELETE symbol="×" hook="delete-game" on_click=delete />
        </li>
    }
    .into_any()
}

fn deleted_row(state: PlayState, game: Record) -> AnyView {
    let restore = move || state.play.write().restore(&game);
    view! {
        <li>
            <p>{DELETED} " " <Button label=RESTORE hook="restore-game" class="link" on_click=restore /></p>
        </li>
    }
    .into_any()
}

/// A result is the whole log's, wherever in it the person was looking.
fn standing(Record { setup, .. }: &Record, is_shown: bool) -> String {
    match setup.result() {
        Some(Outcome::Won(winner)) => {
            let text = match setup.opponent {
                Opponent::Friend if winner == setup.you => YOU_WON,
                Opponent::Friend => FRIEND_WON,
                _ => GAME_WON,
            };
            text.with([&setup.agent(winner).words()])
        }
        Some(_) => GAME_DRAWN.get(),
        None if is_shown => ON_THE_BOARD.get(),
        None => UNFINISHED.get(),
    }
}

fn facts(Record { setup, .. }: &Record) -> String {
    let opponent = match setup.opponent {
        Opponent::Friend => YOU_ARE.with([&setup.agent(setup.you).words()]),
        other => other.words(),
    };
    let (size, moves) = (setup.game.start().size(), setup.game.moves().len());
    GAME_FACTS.with([&opponent, &grouped(&size), &grouped(&moves)])
}
