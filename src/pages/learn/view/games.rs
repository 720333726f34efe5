//! The first three steps, which are learnt by playing.

use engine::game::Rules;
use leptos::prelude::*;

use super::exercises::{ExerciseCard, Feedback, OneMoveBoard};
use super::sparring::Sparring;
use super::state::LessonState;
use super::text::*;
use crate::pages::learn::model::{Exercise, switch_rules};
use crate::shared::text::common::PRO_RULES;
use crate::shared::view::{Prose, Spoken, Switch};
use crate::text::InWords;

#[component]
pub fn RulesStep(lesson: LessonState) -> impl IntoView {
    view! {
        <Prose text=STORY />
        <Prose text=RULES />
        <div class="card figure">
            <Sparring part=lesson.part(|all| &all.first_game, |all| &mut all.first_game) />
        </div>
        <ExerciseCard lesson exercise=Exercise::Triple task=FIND_TRIPLE>
            <OneMoveBoard part=lesson.part(|all| &all.triple, |all| &mut all.triple) />
        </ExerciseCard>
    }
}

#[component]
pub fn PoisonStep(lesson: LessonState) -> impl IntoView {
    let part = lesson.part(|all| &all.poison, |all| &mut all.poison);
    view! {
        <Prose text=SPOIL />
        <div class="card figure">
            <Sparring part>
                <Switch
                    label=PRO_RULES
                    hook="figure-rules"
                    checked=move || part.value.read().game().rules() == Rules::Pro
                    on_click=move || part.update(switch_rules)
                />
            </Sparring>
        </div>
        <Prose text=PRO_VIEW />
        <ExerciseCard lesson exercise=Exercise::SafeSquare task=FIND_SAFE>
            <OneMoveBoard part=lesson.part(|all| &all.safe_square, |all| &mut all.safe_square) />
        </ExerciseCard>
    }
}

#[component]
pub fn MirrorStrategyStep(lesson: LessonState) -> impl IntoView {
    let part = lesson.part(|all| &all.you_mirror, |all| &mut all.you_mirror);
    view! {
        <Prose text=MIRROR />
        <div class="card figure">
            <Sparring part=lesson.part(|all| &all.he_mirrors, |all| &mut all.he_mirrors) />
            <Spoken text=move || lesson.model.read().mirror_has_won().then_some(UNBEATABLE).words() />
        </div>
        <ExerciseCard lesson exercise=Exercise::Mirror task=USE_MIRROR>
            <Sparring part guided=true />
            <Feedback is_right=move || part.value.read().is_won() />
        </ExerciseCard>
    }
}
