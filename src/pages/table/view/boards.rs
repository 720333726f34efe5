//! The chosen column's final boards, drawn.

use engine::count::{Ends, FinalBoards};
use engine::game::{Game, MOST_SQUARES, Position, Rules, Square};
use leptos::html::Div;
use leptos::prelude::*;
use num_bigint::BigUint;

use super::Table;
use super::text::*;
use crate::pages::table::model::Gallery;
use crate::platform::{layout, time};
use crate::shared::model::address::{Address, Page};
use crate::shared::model::games::link::PlayLink;
use crate::shared::model::picture::Picture;
use crate::shared::text::common::{NEXT, OPEN_ON_BOARD, PREVIOUS, SHOW};
use crate::shared::text::problem::bad_number;
use crate::shared::view::{Board, Button, Card, Link, Only, TextForm};
use crate::text::grouped;

/// A longer number is given by its ends in a sentence.
const MOST_IN_A_SENTENCE: u64 = 24;

#[component]
pub fn Boards(table: Table) -> impl IntoView {
    let gallery = table.select(|model| model.gallery().cloned());
    let limit =
        || view! { <p class="muted">{move || BOARDS_LIMIT.with([&grouped(&MOST_SQUARES)])}</p> };
    let game = move |crosses: fn(&FinalBoards) -> Vec<Square>| {
        Memo::new(move |_| gallery.read().as_ref().and_then(|it| played(it, &crosses(it.boards()))))
    };
    view! {
        <Card title=BOARDS class="final-boards">
            <Only when=move || gallery.read().is_some() fallback=limit>
                <Figure hook="shortest-board" caption=A_SHORTEST game=game(FinalBoards::shortest) />
                <Figure hook="longest-board" caption=A_LONGEST game=game(FinalBoards::longest) />
                <Browser table gallery />
            </Only>
        </Card>
    }
}

#[component]
fn Browser(table: Table, gallery: Memo<Option<Gallery>>) -> impl IntoView {
    let browse = move |action: fn(&mut Gallery)| table.act(|model| model.browse(action));
    let holds = move |test: fn(&Gallery) -> bool| gallery.read().as_ref().is_some_and(test);
    let words =
        move |words: fn(&Gallery) -> String| gallery.read().as_ref().map(words).unwrap_or_default();
    let game = Memo::new(move |_| gallery.read().as_ref().and_then(|it| played(it, &it.crosses())));
    let type_in = move |text| table.act(|model| model.browse(|it| it.field.type_in(text)));

    let part = NodeRef::<Div>::new();
    Effect::new(move || {
        if let (Some(part), true) = (part.get(), table.model.read().link().board.is_some())
            && std::mem::take(&mut *table.seeks_board.write_value())
        {
            request_animation_frame(move || layout::bring_into_view(&part));
        }
    });
    view! {
        <div node_ref=part class="board-browser">
            <Figure hook="final-board" caption=move || words(caption) game />
            <div class="row">
                <Button label=PREVIOUS hook="board-previous" disabled=move || holds(Gallery::is_first) on_click=move || browse(Gallery::back) />
                <Button label=NEXT hook="board-next" disabled=move || holds(Gallery::is_last) on_click=move || browse(Gallery::forward) />
                <Button label=RANDOM hook="board-random" on_click=move || browse(|it| it.draw(time::random_seed())) />
                <TextForm
                    label=JUMP_TO
                    button=SHOW
                    hooks=["board-input", "board-jump"]
                    text=move || words(|it| it.field.text.clone())
                    on_input=Callback::new(type_in)
                    on_submit=move || browse(Gallery::jump)
                    message=move || words(complaint)
                />
            </div>
        </div>
    }
}

#[component]
fn Figure(
    hook: &'static str,
    #[prop(into)] caption: TextProp,
    game: Memo<Option<Game>>,
) -> impl IntoView {
    let route = move || {
        game.get().map_or(Address::from(Page::PLAY), |game| Address::from(PlayLink::to(game)))
    };
    let picture = move || {
        game.get().map(|game| Picture::of(&game.position(), Rules::Pro)).unwrap_or_default()
    };
    view! {
        <figure data-testid=hook>
            <figcaption>
                <span role="status">{move || caption.get()}</span>
                <Link to=route>{OPEN_ON_BOARD}</Link>
            </figcaption>
            <Board picture />
        </figure>
    }
}

fn played(gallery: &Gallery, crosses: &[Square]) -> Option<Game> {
    Game::replay(Position::empty(gallery.boards().size())?, Rules::Pro, crosses).ok()
}

fn caption(gallery: &Gallery) -> String {
    BOARD_NUMBER.with([&brief(gallery.place()), &brief(gallery.boards().total())])
}

fn complaint(gallery: &Gallery) -> String {
    let Some(error) = gallery.field.problem else { return String::new() };
    bad_number(&gallery.field.text, error, ["1", &brief(gallery.boards().total())], "1")
}

fn brief(number: &BigUint) -> String {
    let Ends { digits, head, tail } = Ends::of(&number.to_string());
    if digits <= MOST_IN_A_SENTENCE {
        grouped(number)
    } else {
        format!("{head}…{tail} ({})", DIGITS.with([&digits]))
    }
}
