//! The list of the person's games.

use engine::game::Outcome;
use leptos::prelude::*;

use super::PlayState;
use super::text::*;
use crate::pages::play::model::Deleted;
use crate::shared::browser::storage;
use crate::shared::model::address::{Address, Page};
use crate::shared::model::games::{GameId, MOST_GAMES, Saved};
use crate::shared::model::setup::Opponent;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::{Button, Fold, Link, Only, Thumbnail};
use crate::text::{InWords, grouped};

/// How many rows the list starts with, and grows by.
const AT_ONCE: usize = 100;

#[component]
pub fn MyGames(state: PlayState) -> impl IntoView {
    let shown = Memo::new(move |_| state.play.read().place.id());
    let is_nearly_full = move || {
        shown.track();
        state.play.read_untracked().place.games.count() + MOST_GAMES / 20 > MOST_GAMES
    };
    view! {
        <Fold title=MY_GAMES hook="my-games"><Lazy load=list input=(state, shown) /></Fold>
        <Only when=is_nearly_full>
            <p class="caution" data-testid="games-limit">
                {move || NEARLY_FULL.with([&grouped(&MOST_GAMES)])} " "
                <Link to=Address::from(Page::MISSIONS)>{SAVE_THEM}</Link>
            </p>
        </Only>
    }
}

lazy! {
    fn list(input: (PlayState, Memo<Option<GameId>>)) -> AnyView, in extras { rows(input).into_any() }
}

fn rows((state, shown): (PlayState, Memo<Option<GameId>>)) -> impl IntoView {
    let saved = state.play.read_untracked().place.games.clone();
    let wanted = RwSignal::new(AT_ONCE);
    // A deleted game keeps its row while the list is open, so that a slip can be undone and a
    // second tap finds no other game under the finger.
    let deleted = RwSignal::new(Vec::<(Saved, Deleted)>::new());
    move || {
        storage::track();
        let mut games: Vec<_> =
            saved.played().take(wanted.get() + 1).map(|game| (game, None)).collect();
        let has_more = games.len() > wanted.get();
        games.truncate(wanted.get());
        for (game, gone) in deleted.get().into_iter().filter(|it| saved.text(it.1.id).is_none()) {
            let at = games.partition_point(|(other, _)| other.details.stamp > game.details.stamp);
            games.insert(at, (game, Some(gone)));
        }
        let none = games.is_empty().then(|| NO_GAMES.get() + " ");
        let rows = games.into_iter().map(|(game, gone)| match gone {
            Some(gone) => deleted_row(state, gone),
            None => row(state, shown.get() == Some(game.details.id), game, deleted),
        });
        view! {
            <ul class="games">{rows.collect_view()}</ul>
            {has_more.then(|| view! { <Button label=OLDER_GAMES hook="older-games" on_click=move || *wanted.write() += AT_ONCE /> })}
            <p class="note">{none} {GAMES_KEPT.with([&grouped(&MOST_GAMES)])}</p>
        }
    }
}

fn row(
    state: PlayState,
    is_shown: bool,
    game: Saved,
    deleted: RwSignal<Vec<(Saved, Deleted)>>,
) -> AnyView {
    // A finished game that has been put away shows its end, and opens there.
    let is_at_end = !is_shown && game.setup.result().is_some();
    let position = if is_at_end { game.setup.at_end() } else { game.setup.clone() }.game.position();
    let (play, id) = (state.play, game.details.id);
    let (standing, facts) = (standing(&game, is_shown), facts(&game));
    let open = move |_| {
        play.write().reopen(id);
        if is_at_end {
            play.write().seek(usize::MAX);
        }
        state.show_board();
    };
    let delete = move || {
        deleted.write().retain(|(_, other)| other.id != id);
        deleted.write().extend(play.write().delete(id).map(|gone| (game.clone(), gone)));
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

fn deleted_row(state: PlayState, game: Deleted) -> AnyView {
    let restore = move || state.play.write().restore(&game);
    view! {
        <li>
            <p>{DELETED} " " <Button label=RESTORE hook="restore-game" class="link" on_click=restore /></p>
        </li>
    }
    .into_any()
}

/// A result is the whole log's, wherever in it the person was looking.
fn standing(Saved { setup, details }: &Saved, is_shown: bool) -> String {
    match setup.result() {
        Some(Outcome::Won(winner)) => {
            let text = match setup.opponent {
                Opponent::Friend if winner == setup.you => YOU_WON,
                Opponent::Friend => FRIEND_WON,
                Opponent::Computer(_) if details.helped && winner == setup.you => WON_WITH_HELP,
                _ => GAME_WON,
            };
            text.with([&setup.agent(winner).words()])
        }
        Some(_) => GAME_DRAWN.get(),
        None if is_shown => ON_THE_BOARD.get(),
        None => UNFINISHED.get(),
    }
}

fn facts(Saved { setup, details }: &Saved) -> String {
    let opponent = match setup.opponent {
        Opponent::Friend => YOU_ARE.with([&setup.agent(setup.you).words()]),
        other => other.words(),
    };
    let (size, moves) = (setup.game.start().size(), setup.game.moves().len());
    let facts = GAME_FACTS.with([&opponent, &grouped(&size), &grouped(&moves)]);
    let parting = details
        .parted
        .and_then(|number| Some((number, *setup.game.moves().get(number.checked_sub(1)?)?)));
    match parting {
        Some((number, square)) => PARTED.with([&facts, &number, &square]),
        None => facts,
    }
}
