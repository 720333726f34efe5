//! The steps on runs, on the mex, and on the strategy that follows.

use leptos::prelude::*;

use super::exercises::{AnswerField, ExerciseCard, Feedback, OneMoveBoard, Slider};
use super::sparring::Sparring;
use super::state::Lesson;
use super::text::*;
use crate::game::puzzle::LONGEST_RUN;
use crate::game::{Analysis, Rules, Run, Square};
use crate::model::address::{Address, Page};
use crate::model::lesson::{ASKED_RUN, Exercise, board_with};
use crate::model::picture::Picture;
use crate::model::play::Overlay;
use crate::nim::{Nimber, plain};
use crate::ui::components::training::RunValues;
use crate::ui::components::{Board, Button, Link, NimSum, Prose, Show};

#[component]
pub fn RunsStep(lesson: Lesson) -> impl IntoView {
    let sandbox = lesson.part(|all| &all.sandbox, |all| &mut all.sandbox);
    let position = move || sandbox.value.read().position().clone();
    view! {
        <Prose text=RUNS />
        <Prose text=SUM />
        <div class="card figure">
            <Slider
                label=BOARD_LENGTH
                hook="sandbox-size"
                range=6..=28
                value=move || position().size()
                on_slide=Callback::new(move |size| sandbox.update(|it| it.resize(size)))
            />
            <Board
                picture=move || Picture::of(&position(), Rules::Pro).with_runs(&position().runs())
                on_pick=Callback::new(move |square| sandbox.update(|it| it.toggle(square)))
                hook="sandbox"
            />
            <NimSum runs=move || position().runs() />
        </div>
        <Prose text=ZERO_LOSES />
        <ExerciseCard lesson exercise=Exercise::Twins task=FIND_TWINS>
            <OneMoveBoard part=lesson.part(|all| &all.twins, |all| &mut all.twins) with_runs=true />
        </ExerciseCard>
    }
}

#[component]
pub fn MexStep(lesson: Lesson) -> impl IntoView {
    let part = lesson.part(|all| &all.mex_length, |all| &mut all.mex_length);
    let length = part.value;
    let picture = move || {
        let board = board_with(length.get(), &[]);
        Picture::of(&board, Rules::Pro).with_values(&Analysis::of(&board, Rules::Pro))
    };
    let line = move |square: Square| {
        let text = move || {
            let (left, right) = plain::remains(length.get().max(square), square);
            let (a, b) = (value(left), value(right));
            MEX_MOVE.with([&square, &left, &right, &format!("${a}⊕{b}={}$", a + b)])
        };
        view! { <li><Prose text /></li> }
    };
    let result = move || {
        let mex = format!("$mex{{ {} }}={}$", options(length.get(), " , "), value(length.get()));
        MEX_RESULT.with([&length.get(), &mex])
    };
    let task = || MEX_QUESTION.with([&ASKED_RUN, &options(ASKED_RUN, ", ")]);
    view! {
        <Prose text=LIKE_A_HEAP />
        <Prose text=MEX />
        <div class="card figure">
            <Slider
                label=RUN_LENGTH
                hook="mex-length"
                range=1..=LONGEST_RUN
                value=length
                on_slide=Callback::new(move |length| part.update(|it| *it = length))
            />
            <Board picture />
            <ul><For each=move || 1..=length.get().div_ceil(2) key=|square| *square children=line /></ul>
            <Prose text=result class="finding" />
        </div>
        <Prose text=THEOREM />
        <ExerciseCard lesson exercise=Exercise::Mex task>
            <AnswerField part=lesson.part(|all| &all.mex, |all| &mut all.mex) help=MEX_HELP />
        </ExerciseCard>
    }
}

#[component]
pub fn StrategyStep(lesson: Lesson) -> impl IntoView {
    let part = lesson.part(|all| &all.final_duel, |all| &mut all.final_duel);
    view! {
        <Prose text=METHOD />
        <RunValues upto=LONGEST_RUN />
        <ExerciseCard lesson exercise=Exercise::Drill task=FIND_WINNING>
            <OneMoveBoard part=lesson.part(|all| &all.drill, |all| &mut all.drill) />
            <div class="row no-print">
                <Button label=ANOTHER hook="another" on_click=move || lesson.model.write().next_drill() />
                <span class="muted">{move || SOLVED.with([&lesson.model.read().drilled()])}</span>
            </div>
        </ExerciseCard>
        <ExerciseCard lesson exercise=Exercise::Final task=FINAL_DUEL>
            <Sparring part overlay=Overlay::Full />
            <Feedback is_right=move || part.value.read().is_won() />
            <Show when=move || lesson.model.read().is_solved(Exercise::Final)>
                <div class="reward">
                    <p class="piece" data-testid="story">{SECRET}</p>
                    <Link to=Address::from(Page::Missions) class="button primary no-print">
                        {TO_THE_MISSIONS}
                    </Link>
                </div>
            </Show>
        </ExerciseCard>
    }
}

fn value(len: usize) -> Nimber {
    Run { first: 1, len }.value()
}

/// The nim-sums that the moves in the left half of a run leave.
fn options(len: usize, separator: &str) -> String {
    let remains = (1..=len.div_ceil(2)).map(|square| plain::remains(len, square));
    let sums: Vec<_> =
        remains.map(|(left, right)| (value(left) + value(right)).to_string()).collect();
    sums.join(separator)
}
