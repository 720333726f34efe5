//! Above a step, all the steps and which are solved. Under it, the way on.

use leptos::prelude::*;

use super::state::LessonState;
use super::text::{IS_SOLVED, NEXT_STEP, ONWARD, STEPS, title};
use crate::pages::learn::model::Step;
use crate::shared::browser::address;
use crate::shared::model::address::{Address, Page};
use crate::shared::view::Link;

#[component]
pub fn LessonBar(lesson: LessonState) -> impl IntoView {
    let pip = move |step: Step| {
        let name = move || match lesson.is_done(step) {
            true => format!("{}. {} {}", step.number(), title(step).get(), IS_SOLVED.get()),
            false => format!("{}. {}", step.number(), title(step).get()),
        };
        view! {
            <li class:solved=move || lesson.is_done(step)>
                <a
                    href=move || address::href(&step.into())
                    title=name
                    aria-label=name
                    aria-current=move || (lesson.step.get() == step).then_some("step")
                    data-testid="step-link"
                >
                    {step.number()}
                </a>
            </li>
        }
    };
    view! {
        <ol class="lesson-bar no-print" aria-label=STEPS data-testid="lesson-bar">
            {Step::ALL.map(pip)}
        </ol>
    }
}

/// It gets loud once the step is solved.
#[component]
pub fn Onward(lesson: LessonState) -> impl IntoView {
    let next = Memo::new(move |_| lesson.model.read().step_after(lesson.step.get()));
    let is_done = Memo::new(move |_| lesson.is_done(lesson.step.get()));
    move || {
        let class =
            if is_done.get() { "button primary onward no-print" } else { "button onward no-print" };
        view! {
            <Link to=move || next.get().map_or(Page::MISSIONS.into(), Address::from) hook="next-step" class>
                {move || next.get().map_or(ONWARD.get(), |next| NEXT_STEP.with([&title(next).get()]))}
            </Link>
        }
    }
}
