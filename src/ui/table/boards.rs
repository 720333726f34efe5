//! The chosen column's final boards, drawn.

use fastrand::Rng;
use leptos::prelude::*;
use num_bigint::BigUint;

use crate::count::{Digits, FinalBoards};
use crate::game::{Game, MOST_SQUARES, Position, Rules, Square};
use crate::number::{NumberError, read_big};
use crate::ui::board::{Board, Picture};
use crate::ui::browser;
use crate::ui::link::{Route, Setup};
use crate::ui::live::{Handler, Live, derived, dynamic, flag, live};
use crate::ui::problem::{Problem, bad_number};
use crate::ui::text::common::{NEXT, OPEN_ON_BOARD, PREVIOUS, SHOW};
use crate::ui::text::grouped;
use crate::ui::text::table::*;
use crate::ui::widgets::{Button, Card, NumberField, link_to, prose};

#[component]
pub fn Boards(chosen: Memo<u64>) -> impl IntoView {
    let content = move || match chosen.get() {
        n if (1..=MOST_SQUARES as u64).contains(&n) => {
            untrack(|| gallery(FinalBoards::new(n as usize)))
        }
        _ => prose("muted", live(|| BOARDS_LIMIT.with([&grouped(&MOST_SQUARES)]))),
    };
    view! { <Card title=BOARDS class="boards">{dynamic(content)}</Card> }
}

fn gallery(boards: FinalBoards) -> AnyView {
    let (size, boards) = (boards.size(), StoredValue::new(boards));
    let total = move || boards.read_value().total().clone();
    let (place, text) = (RwSignal::new(BigUint::from(1u8)), RwSignal::new("1".to_owned()));
    let go_to = move |k: BigUint| {
        text.set(k.to_string());
        place.set(k);
    };
    let jump = move |typed: String| {
        let in_range = |k: BigUint| {
            Some(k).filter(|k| *k != BigUint::ZERO && *k <= total()).ok_or(NumberError::OutOfRange)
        };
        let most = total();
        read_big(&typed)
            .and_then(in_range)
            .map(go_to)
            .map_err(|error| Problem::new(move || bad_number(&typed, error, "1", &brief(&most))))
    };
    let random = move || {
        go_to(boards.read_value().random_place(&mut Rng::with_seed(browser::random_seed())))
    };
    let caption = move || BOARD_NUMBER.with([&brief(&place.read()), &brief(&total())]);
    view! {
        {figure("shortest-board", A_SHORTEST.live(), size, derived(move || boards.read_value().shortest()))}
        {figure("longest-board", A_LONGEST.live(), size, derived(move || boards.read_value().longest()))}
        {figure("final-board", live(caption), size, derived(move || boards.read_value().get(&place.read()).unwrap_or_default()))}
        <div class="row">
            <Button label=PREVIOUS hook="board-previous" press=move || go_to(place.get() - 1u32) disabled=flag(move || place.read().bits() == 1) />
            <Button label=NEXT hook="board-next" press=move || go_to(place.get() + 1u32) disabled=flag(move || place.get() == total()) />
            <Button label=RANDOM hook="board-random" press=random />
            <NumberField label=JUMP_TO button=SHOW hooks=["board-input", "board-jump"] text apply=Handler::new(jump) />
        </div>
    }
    .into_any()
}

fn figure(
    hook: &'static str,
    caption: Live<String>,
    size: usize,
    crosses: Live<Vec<Square>>,
) -> AnyView {
    let game = Handler::from(move || {
        let start = Position::empty(size).expect("a size in range");
        Game::replay(start, Rules::Pro, &crosses()).expect("a final board is a game")
    });
    let linked = game.clone();
    view! {
        <figure data-testid=hook>
            <figcaption>
                <span role="status">{caption}</span>
                {link_to(OPEN_ON_BOARD, derived(move || Route::Play(Setup::of(linked.run(())))))}
            </figcaption>
            <Board picture=derived(move || Picture::of(&game.run(()).position(), Rules::Pro)) />
        </figure>
    }
    .into_any()
}

/// A big number for a sentence.
fn brief(number: &BigUint) -> String {
    let ends = Digits::exact(number).ends();
    if ends.digits <= 24 {
        grouped(number)
    } else {
        format!("{}…{} ({})", ends.head, ends.tail, DIGITS.with([&ends.digits]))
    }
}
