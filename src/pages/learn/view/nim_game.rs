//! The step on ordinary Nim, whose heaps are drawn as bundles of 4, 2 and 1.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::exercises::{ExerciseCard, Feedback};
use super::sparring::TakeBack;
use super::state::{LessonState, Part};
use super::text::*;
use crate::pages::learn::model::{Exercise, NimGame, Take};
use crate::shared::model::setup::Agent;
use crate::shared::text::duel::{WINS, YOUR_MOVE};
use crate::shared::view::{Prose, Spoken};
use crate::text::InWords;

const BUNDLES_OF: [u16; 3] = [4, 2, 1];

#[component]
pub fn NimStep(lesson: LessonState) -> impl IntoView {
    let part = lesson.part(|all| &all.three_heaps, |all| &mut all.three_heaps);
    view! {
        <Prose text=NIM />
        <div class="card figure">
            <NimTable part=lesson.part(|all| &all.twin_heaps, |all| &mut all.twin_heaps) />
        </div>
        <Prose text=BUNDLES />
        <Prose text=PAIRS />
        <ExerciseCard lesson exercise=Exercise::Nim task=WIN_NIM>
            <NimTable part />
            <Feedback is_right=move || part.value.read().is_won() == Some(true) />
        </ExerciseCard>
    }
}

#[component]
fn NimTable(part: Part<NimGame>) -> impl IntoView {
    let game = part.value;
    let commentary = move || {
        let headline = match game.read().is_won() {
            None => YOUR_MOVE.with([&Agent::Bond.words()]),
            Some(true) => return WINS.with([&Agent::Bond.words()]),
            Some(false) => WINS.with([&Agent::DrNo.words()]),
        };
        let story = match game.read().reply() {
            Some(Take { heap, tokens }) => HE_TOOK.with([&tokens, &name(heap)]),
            None => LAST_TOKEN_WINS.get(),
        };
        format!("{headline} {story}")
    };
    let pairing = move || {
        let sum = game.read().nim_sum().0;
        let lonely = BUNDLES_OF.iter().filter(|&bundle| sum & bundle != 0);
        let lonely: Vec<_> = lonely.map(u16::to_string).collect();
        if sum == 0 { ALL_PAIRED.get() } else { UNPAIRED.with([&lonely.join(" + "), &sum]) }
    };
    let heaps = game.read_untracked().start().iter().filter(|&&size| size > 0).count();
    view! {
        <Spoken text=commentary hook="nim-status" class="nim-status" />
        <div class="nim-table">{(0..heaps).map(|heap| view! { <Heap part heap /> }).collect_view()}</div>
        <p class="nim-status muted" data-testid="nim-pairing">{pairing}</p>
        <div class="row no-print">
            <TakeBack
                can_undo=move || game.read().can_undo()
                on_undo=move || part.update(NimGame::undo)
                on_restart=move || part.update(NimGame::restart)
            />
        </div>
    }
}

#[component]
fn Heap(part: Part<NimGame>, heap: usize) -> impl IntoView {
    let size = move || part.value.read().heaps()[heap];
    let bundle = move |bundle: u16| {
        let token = move |place: u16| {
            // This token, those after it in its bundle, and the smaller bundles.
            let tokens = move || bundle - place + size() % bundle;
            // The second half of a double tap would land on the heap as Dr. No left it.
            let take = move |event: MouseEvent| {
                if event.detail() < 2 {
                    let take = Take { heap, tokens: tokens() };
                    part.update(|game| game.take(take));
                }
            };
            view! { <button type="button" aria-label=move || TAKE.with([&tokens(), &name(heap)]) on:click=take></button> }
        };
        view! {
            <span
                class="bundle"
                class:absent=move || size() & bundle == 0
                class:lonely=move || part.value.read().nim_sum().0 & bundle != 0
            >
                {(0..bundle).map(token).collect_view()}
            </span>
        }
    };
    view! {
        <div role="group" aria-label=move || HEAP_SIZE.with([&name(heap), &size()]) data-size=size>
            <b>{name(heap)} ": " {size}</b>
            {BUNDLES_OF.map(bundle)}
        </div>
    }
}

/// A letter, since the numbers here are sizes.
fn name(heap: usize) -> char {
    char::from(b'A' + heap as u8)
}
