//! The fifth step: the lengths of games, and their number.

use leptos::prelude::*;

use super::exercises::question;
use super::{blank, figure, paragraph, slider};
use crate::count::{FinalBoards, counts, longest_game, shortest_game};
use crate::game::{Position, Rules, Square};
use crate::ui::board::{Board, Picture};
use crate::ui::live::{Live, derived, live};
use crate::ui::text::learn::*;
use crate::ui::text::table::RECURRENCE_FORMULA;
use crate::ui::widgets::prose;

/// The count that the exercise asks for.
const ASKED: usize = 11;

pub fn step() -> Vec<AnyView> {
    let n = RwSignal::new(13);
    let sized = move || slider(BOARD_LENGTH, "count-size", 6, 28, n);
    let length = move |each: u8, moves: fn(u64) -> u64| {
        live(move || format!("$⌈{}/{each}⌉={}$", n.get(), moves(n.get() as u64)))
    };
    let rest = move |first: Square| n.get() - first - 2;
    let case = |first: Square| {
        let caption = move || FIRST_CROSS_CASE.with([&first, &rest(first), &t(rest(first))]);
        captioned(live(caption), n, derived(move || vec![first]))
    };
    let sum = move || {
        let [a, b, c] = [1, 2, 3].map(|first| t(rest(first)));
        format!("$t({})={a}+{b}+{c}={}$", n.get(), t(n.get()))
    };
    let known = (1..ASKED).map(|n| t(n).to_string()).collect::<Vec<_>>().join(", ");
    vec![
        paragraph(SHORTEST),
        paragraph(LONGEST),
        figure(vec![
            sized(),
            captioned(
                length(5, shortest_game),
                n,
                derived(move || FinalBoards::new(n.get()).shortest()),
            ),
            captioned(
                length(3, longest_game),
                n,
                derived(move || FinalBoards::new(n.get()).longest()),
            ),
        ]),
        paragraph(FIRST_CROSS),
        figure(vec![sized(), case(1), case(2), case(3), prose("formula", live(sum))]),
        paragraph(THREE_CASES),
        prose("formula", RECURRENCE_FORMULA.live()),
        question(
            "exercise-5",
            live(move || COUNT_QUESTION.with([&known, &ASKED])),
            t(ASKED),
            COUNT_HELP,
        ),
    ]
}

/// t(n), for the small boards of the lesson.
fn t(n: usize) -> u64 {
    counts().nth(n).and_then(|count| count.try_into().ok()).unwrap_or(u64::MAX)
}

fn captioned(caption: Live<String>, size: RwSignal<usize>, crosses: Live<Vec<Square>>) -> AnyView {
    let position = move || {
        crosses()
            .into_iter()
            .fold(blank(size.get()), |board: Position, square| board.toggled(square))
    };
    view! { {prose("caption", caption)} <Board picture=derived(move || Picture::of(&position(), Rules::Pro)) /> }.into_any()
}
