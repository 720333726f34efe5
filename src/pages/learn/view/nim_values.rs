//! The steps on runs, on the mex, and on the strategy that follows.

use engine::game::puzzle::LONGEST_RUN;
use engine::game::{Analysis, Game, Rules, Run};
use leptos::prelude::*;

use super::exercises::{AnswerField, ExerciseCard, Feedback, OneMoveBoard, Slider};
use super::sparring::Sparring;
use super::state::LessonState;
use super::text::*;
use crate::pages::learn::model::{ASKED_RUN, Exercise, board_with};
use crate::shared::model::address::{Address, Page};
use crate::shared::model::duel::Duel;
use crate::shared::model::explain::{Cut, value};
use crate::shared::model::games::link::Overlay;
use crate::shared::model::picture::Picture;
use crate::shared::model::setup::{Opponent, Setup};
use crate::shared::view::explain::SHOW_MOVES;
use crate::shared::view::training::RunValues;
use crate::shared::view::{
    Board, Button, Link, Mex, NimSum, Only, Pointing, Prose, Readout, Switch,
};

#[component]
pub fn RunsStep(lesson: LessonState) -> impl IntoView {
    let sandbox = lesson.part(|all| &all.sandbox, |all| &mut all.sandbox);
    let position = move || sandbox.value.read().position().clone();
    let duel = Memo::new(move |_| {
        Duel::new(Setup::new(Game::new(position(), Rules::Pro), Opponent::Human))
    });
    let (shows_moves, pointing) = (lesson.shows_moves, Pointing::default());
    let overlay = move || if shows_moves.get() { Overlay::Full } else { Overlay::Runs };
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
                picture=move || Picture::of_duel(&duel.read(), overlay())
                on_pick=Callback::new(move |square| sandbox.update(|it| it.toggle(square)))
                pointing
                hook="sandbox"
            />
            <Readout duel overlay pointing />
            <div class="row no-print">
                <Switch
                    label=SHOW_MOVES
                    hook="figure-moves"
                    checked=shows_moves
                    on_click=move || shows_moves.update(|shows| *shows = !*shows)
                />
            </div>
            <NimSum runs=move || position().runs() pointing explains=shows_moves />
        </div>
        <Prose text=ZERO_LOSES />
        <ExerciseCard lesson exercise=Exercise::Twins task=FIND_TWINS>
            <OneMoveBoard part=lesson.part(|all| &all.twins, |all| &mut all.twins) overlay=Overlay::Runs />
        </ExerciseCard>
    }
}

#[component]
pub fn MexStep(lesson: LessonState) -> impl IntoView {
    let part = lesson.part(|all| &all.mex_length, |all| &mut all.mex_length);
    let length = part.value;
    let picture = move || {
        let board = board_with(length.get(), &[]);
        Picture::of(&board, Rules::Pro).with_values(&Analysis::of(&board, Rules::Pro))
    };
    let pointing = Pointing::default();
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
            <Board picture pointing />
            {move || view! { <Mex run=Run { first: 1, len: length.get() } pointing /> }}
            <Prose text=result class="finding" />
        </div>
        <Prose text=THEOREM />
        <ExerciseCard lesson exercise=Exercise::Mex task>
            <AnswerField part=lesson.part(|all| &all.mex, |all| &mut all.mex) help=MEX_HELP />
        </ExerciseCard>
    }
}

#[component]
pub fn StrategyStep(lesson: LessonState) -> impl IntoView {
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
            <Only when=move || lesson.model.read().is_solved(Exercise::Final)>
                <div class="reward">
                    <p class="piece" data-testid="story">{SECRET}</p>
                    <Link to=Address::from(Page::MISSIONS) class="button primary no-print">
                        {TO_THE_MISSIONS}
                    </Link>
                </div>
            </Only>
        </ExerciseCard>
    }
}

/// The nim-sums that the moves in the left half of a run leave.
fn options(len: usize, separator: &str) -> String {
    let sums = (1..=len.div_ceil(2)).map(|place| Cut::new(len, place).value().to_string());
    sums.collect::<Vec<_>>().join(separator)
}
