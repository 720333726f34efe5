//! The last step: the game's name, the open problem, and where to read on.

use leptos::prelude::*;

use super::exercises::question;
use super::{blank, figure, paragraph};
use crate::game::Rules;
use crate::nim::{HEAP_OF_BOARD_0, Nimber, plain};
use crate::ui::live::{Handler, derived, each, live};
use crate::ui::widgets::{Button, link_to, spoken};

use crate::ui::board::{Board, Picture};
use crate::ui::link::{DEFAULT_UPTO, Route};
use crate::ui::text::learn::*;
use crate::ui::text::{Text, list};

const LINKS: [(Text, &str); 3] = [
    (FLAMMENKAMP, "https://wwwhomes.uni-bielefeld.de/achim/octal.html"),
    (OEIS_NIM, "https://oeis.org/A071426"),
    (OEIS_COUNT, "https://oeis.org/A017818"),
];

pub fn step() -> Vec<AnyView> {
    let board = plain::values(25).iter().rposition(|&value| value == Nimber::ZERO).unwrap_or(0);
    let books =
        each([WINNING_WAYS, SIEGEL], |book| view! { <li>{paragraph(book)}</li> }.into_any());
    let links =
        each(LINKS, |(name, href)| view! { <li><a href=href>{name.live()}</a></li> }.into_any());
    vec![
        paragraph(HEAPS),
        tokens(),
        paragraph(OCTAL),
        question(
            "exercise-6",
            live(move || HEAP_QUESTION.with([&(board + HEAP_OF_BOARD_0)])),
            board as u64,
            HEAP_HELP,
        ),
        paragraph(OPEN),
        view! {
            <p>{link_to(EXPLORE, derived(|| Route::Nim(DEFAULT_UPTO)))}</p>
            <h3>{READ_ON.live()}</h3>
            <ul class="reading">{books} {links}</ul>
        }
        .into_any(),
    ]
}

/// A board, and under it the same position as heaps of tokens.
fn tokens() -> AnyView {
    let board = RwSignal::new(blank(12));
    // Token i stands for square i, from 0 to n + 1.
    let remaining = move || {
        let board = board.read();
        (0..=board.size() + 1)
            .map(|token| {
                !(token.saturating_sub(1)..=token + 1).any(|square| board.has_cross(square))
            })
            .collect::<Vec<_>>()
    };
    let row = move || remaining().iter().map(|&there| if there { '●' } else { '·' }).collect();
    let heaps = move || {
        let sizes: Vec<_> =
            remaining().split(|&there| !there).map(<[bool]>::len).filter(|&len| len > 0).collect();
        TOKENS.with([&list(&sizes)])
    };
    let pick = move |square| {
        board.get().play(square, Rules::Pro).into_iter().for_each(|next| board.set(next))
    };
    figure(vec![
        view! {
            <Board picture=derived(move || Picture::of(&board.read(), Rules::Pro)) pick=Handler::new(pick) />
            <p class="tokens" aria-hidden="true">{live(row)}</p>
            <div class="row">
                <Button label=AGAIN press=move || board.set(blank(12)) />
                {spoken("", "heaps", live(heaps))}
            </div>
        }
        .into_any(),
    ])
}
