//! The last step: the game's name, the open problem, and where to read on.

use leptos::prelude::*;

use super::exercises::{AnswerField, ExerciseCard};
use super::sparring::TakeBack;
use super::state::{LessonState, Part};
use super::text::*;
use crate::pages::learn::model::{ASKED_HEAP, Exercise, tokens_left};
use crate::shared::model::address::Page;
use crate::shared::model::duel::Duel;
use crate::shared::model::picture::Picture;
use crate::shared::page::Visit;
use crate::shared::view::{Board, Link, Prose, Spoken};
use crate::text::{Text, list};

const LINKS: [(Text, &str); 3] = [
    (FLAMMENKAMP, "https://wwwhomes.uni-bielefeld.de/achim/octal.html"),
    (OEIS_NIM, "https://oeis.org/A071426"),
    (OEIS_COUNT, "https://oeis.org/A017818"),
];

#[component]
pub fn OctalStep(lesson: LessonState) -> impl IntoView {
    let visit = expect_context::<Visit>();
    view! {
        <Prose text=HEAPS />
        <Tokens part=lesson.part(|all| &all.tokens, |all| &mut all.tokens) />
        <Prose text=OCTAL />
        <ExerciseCard lesson exercise=Exercise::Heap task=|| HEAP_QUESTION.with([&ASKED_HEAP])>
            <AnswerField part=lesson.part(|all| &all.heap, |all| &mut all.heap) help=HEAP_HELP />
        </ExerciseCard>
        <Prose text=OPEN />
        <p class="no-print">
            // To that page as it is, so that a computation there goes on.
            <Link to=move || visit.way_back.run(Page::NIM) hook="explore">{EXPLORE}</Link>
        </p>
        <h3>{READ_ON}</h3>
        <ul class="reading">
            {[WINNING_WAYS, SIEGEL].map(|book| view! { <li><Prose text=book /></li> })}
            {LINKS.map(|(name, href)| view! { <li><a href=href>{name}</a></li> })}
        </ul>
    }
}

/// A board, and under it the same position as heaps of tokens.
#[component]
fn Tokens(part: Part<Duel>) -> impl IntoView {
    let duel = part.value;
    let tokens = move || tokens_left(duel.read().position());
    let row =
        move || tokens().iter().map(|&there| if there { '●' } else { '·' }).collect::<String>();
    let heaps = move || {
        let sizes: Vec<_> =
            tokens().split(|&there| !there).map(<[bool]>::len).filter(|&len| len > 0).collect();
        TOKENS.with([&list(&sizes)])
    };
    view! {
        <div class="card figure">
            <Board
                picture=move || Picture::of(duel.read().position(), duel.read().game().rules())
                on_pick=Callback::new(move |square| part.update(|duel| _ = duel.pick(square)))
            />
            <p class="tokens" aria-hidden="true">{row}</p>
            <Spoken text=heaps hook="heaps" class="formula" />
            <div class="row no-print">
                <TakeBack
                    can_undo=move || duel.read().can_undo()
                    on_undo=move || part.update(Duel::undo)
                    on_restart=move || part.update(Duel::restart)
                />
            </div>
        </div>
    }
}
