//! The move list, and the review of a finished game.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::{Play, advice};
use crate::game::{Game, Outcome, Player, ReviewedMove, review};
use crate::ui::board::Agent;
use crate::ui::browser;
use crate::ui::live::{dynamic, effect, flag, live, memo, on, when};
use crate::ui::text::list;
use crate::ui::text::play::*;
use crate::ui::widgets::{Button, Switch, prose};

/// The whole log, whichever move is on the board, with its review once it has ended.
#[derive(Clone, PartialEq)]
struct Record {
    game: Game,
    bond: Player,
    review: Option<Vec<ReviewedMove>>,
}

#[component]
pub fn Moves(play: Play) -> impl IntoView {
    let is_open = move || play.passing.read().analysis_open;
    let toggled = move |event: web_sys::Event| {
        let open = event_target::<web_sys::Element>(&event).has_attribute("open");
        play.passing
            .maybe_update(|passing| std::mem::replace(&mut passing.analysis_open, open) != open);
    };
    view! {
        <details class="card" id="analysis" open=flag(is_open) on:toggle=on(toggled)>
            <summary data-testid="analysis"><h2>{ANALYSIS.live()}</h2></summary>
            {when(is_open, move || contents(play))}
        </details>
    }
}

fn contents(play: Play) -> AnyView {
    // Apart from the record, so that stepping through a long game does not review it again.
    let log = memo(move || {
        let mut game = play.game();
        game.seek(usize::MAX);
        Record { game, bond: play.setup().bond(), review: None }
    });
    let record = memo(move || {
        let log = log.get();
        let ended = !matches!(log.game.outcome(), Outcome::Turn(_));
        Record { review: ended.then(|| review(&log.game)), ..log }
    });
    let guide = move || {
        let flip = move || play.passing.write().guide ^= true;
        view! { <Switch label=GUIDE hook="guide-toggle" checked=flag(move || play.passing.read().guide) flip /> }.into_any()
    };
    view! {
        {move_list(play, record)}
        {prose("note", STEP_KEYS.live())}
        {when(move || advice::has_centre(play), guide)}
        <h3>{REVIEW.live()}</h3>
        <div data-testid="review">{dynamic(move || slips(play, &record.read()))}</div>
    }
    .into_any()
}

/// One tab stop, on the move that is on the board.
fn move_list(play: Play, record: Memo<Record>) -> AnyView {
    let played = move || play.session.read().setup.game.played().len();
    let key = move |event: KeyboardEvent| {
        play.seek(match event.key().as_str() {
            _ if event.alt_key() => return,
            "ArrowLeft" | "ArrowUp" => played().saturating_sub(1),
            "ArrowRight" | "ArrowDown" => played() + 1,
            "Home" => 0,
            "End" => usize::MAX,
            _ => return,
        });
        event.prevent_default();
    };
    let click = move |event: leptos::ev::MouseEvent| {
        browser::number_in(&event, "data-move").into_iter().for_each(|moves| play.seek(moves));
    };
    let node = NodeRef::<leptos::html::Div>::new();
    effect(move || {
        let Some(list) = node.get() else { return };
        list.set_inner_html(&items(&record.read(), played()));
        browser::find("#analysis [aria-selected=true]")
            .iter()
            .for_each(|item| browser::reveal(&list, item));
    });
    view! {
        <div
            node_ref=node
            class="moves"
            role="listbox"
            tabindex="0"
            data-testid="move-list"
            aria-label=MOVES.live()
            aria-activedescendant=live(move || format!("move-{}", played()))
            on:keydown=on(key)
            on:click=on(click)
        ></div>
    }
    .into_any()
}

/// Up to 2,000 moves cost least as one string. It holds only numbers and the app's own words.
fn items(Record { game, bond, review }: &Record, played: usize) -> String {
    let option = |number: usize, attributes: &str, content: &str| {
        let selected = number == played;
        format!(
            "<div role=option id=move-{number} data-move={number} aria-selected={selected} {attributes}>{content}</div>"
        )
    };
    let item = |(i, square): (usize, &usize)| {
        let mover = Agent::of(Player::after(i), *bond);
        let reviewed = review.as_ref().map(|review| &review[i]);
        let leader =
            reviewed.and_then(|reviewed| reviewed.leader).map(|leader| Agent::of(leader, *bond));
        let slip =
            if reviewed.is_some_and(|reviewed| !reviewed.missed.is_empty()) { "?" } else { "" };

        let name = mover.label();
        let attributes = format!("data-owner={}", mover.code());
        let lead = leader.map_or_else(String::new, |leader| {
            format!("<small data-leader={}>{}</small>", leader.code(), LEADS.with([&leader.name()]))
        });
        option(
            i + 1,
            &attributes,
            &format!("<span>{}. {name}</span> <b>{square}{slip}</b> {lead}", i + 1),
        )
    };
    option(0, "", &START.get()) + &game.moves().iter().enumerate().map(item).collect::<String>()
}

fn slips(play: Play, Record { game, bond, review }: &Record) -> AnyView {
    let Some(review) = review else { return prose("muted", REVIEW_LATER.live()) };
    let slip = |(i, reviewed): (usize, &ReviewedMove)| {
        let mover = Agent::of(Player::after(i), *bond).name();
        let retry = move || {
            play.seek(i);
            super::show_board();
        };
        view! {
            <li>
                <span>{SLIP.with([&(i + 1), &mover, &game.moves()[i], &list(&reviewed.missed)])}</span>
                <Button label=RETRY_FROM class="link" hook="retry" press=retry />
            </li>
        }.into_any()
    };
    let slips: Vec<_> = review
        .iter()
        .enumerate()
        .filter(|(_, reviewed)| !reviewed.missed.is_empty())
        .map(slip)
        .collect();
    if slips.is_empty() {
        prose("muted", NO_SLIPS.live())
    } else {
        view! { <ul class="lines">{slips}</ul> }.into_any()
    }
}
