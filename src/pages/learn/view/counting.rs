//! The step on the lengths of games, and their number.

use engine::count::{FinalBoards, longest_game, shortest_game};
use engine::game::{Rules, Square};
use leptos::prelude::*;

use super::exercises::{AnswerField, ExerciseCard, Slider};
use super::state::LessonState;
use super::text::*;
use crate::pages::learn::model::{ASKED_COUNT, Exercise, board_with, small_count as t};
use crate::shared::model::picture::Picture;
use crate::shared::view::{Board, Prose};

/// On a phone, a longer board has no room for all its numbers.
const MOST_NUMBERED: usize = 18;

#[component]
pub fn CountingStep(lesson: LessonState) -> impl IntoView {
    let part = lesson.part(|all| &all.count_size, |all| &mut all.count_size);
    let n = part.value;
    let slider = move || {
        let on_slide = Callback::new(move |size| part.update(|it| *it = size));
        view! { <Slider label=BOARD_LENGTH hook="count-size" range=6..=28 value=n on_slide /> }
    };
    let length = move |each: u8, moves: fn(u64) -> u64| {
        format!("$⌈{}/{each}⌉={}$", n.get(), moves(n.get() as u64))
    };
    let rest = move |first: Square| n.get() - first - 2;
    let case = move |first: Square| {
        let caption = move || FIRST_CROSS_CASE.with([&first, &rest(first), &t(rest(first))]);
        view! { <Captioned caption size=n crosses=vec![first] /> }
    };
    let sum = move || {
        let [a, b, c] = [1, 2, 3].map(|first| t(rest(first)));
        format!("$t({})={a}+{b}+{c}={}$", n.get(), t(n.get()))
    };
    let known = (1..ASKED_COUNT).map(|n| t(n).to_string()).collect::<Vec<_>>().join(", ");
    view! {
        <Prose text=LENGTHS />
        <div class="card figure">
            {slider()}
            <Captioned
                caption=move || length(5, shortest_game)
                size=n
                crosses=move || FinalBoards::new(n.get()).shortest()
            />
            <Captioned
                caption=move || length(3, longest_game)
                size=n
                crosses=move || FinalBoards::new(n.get()).longest()
            />
        </div>
        <Prose text=FIRST_CROSS />
        <div class="card figure">{slider()} {[1, 2, 3].map(case)} <Prose text=sum class="formula" /></div>
        <Prose text="$t(n)=t(n−3)+t(n−4)+t(n−5)$" class="formula" />
        <ExerciseCard lesson exercise=Exercise::Count task=move || COUNT_QUESTION.with([&known, &ASKED_COUNT])>
            <AnswerField part=lesson.part(|all| &all.count, |all| &mut all.count) help=COUNT_HELP />
        </ExerciseCard>
    }
}

/// Its board never winds, or it would push the slider below it from under the finger.
#[component]
fn Captioned(
    #[prop(into)] caption: TextProp,
    size: Memo<usize>,
    #[prop(into)] crosses: Signal<Vec<Square>>,
) -> impl IntoView {
    view! {
        <Prose text=caption class="caption" />
        <div class:crowded={move || size.get() > MOST_NUMBERED}>
            <Board picture=move || Picture::of(&board_with(size.get(), &crosses.read()), Rules::Pro) straight=true />
        </div>
    }
}
