//! The bar that stays in sight: the step being read, what is solved, and the way on.

use leptos::prelude::*;

use super::state::LessonState;
use super::step::section_of;
use super::text::{CONTENTS, IS_SOLVED, ONWARD, STEP_OF, title};
use crate::platform::events;
use crate::shared::model::address::{Address, Page};
use crate::shared::model::lesson::Step;
use crate::shared::text::common::{NEXT, PROGRESS};
use crate::shared::view::Link;

/// A step is being read once its title has come this far up the window.
const READING_LINE: f64 = 0.4;

#[component]
pub fn LessonBar(lesson: LessonState) -> impl IntoView {
    let (scrolled_to, set_scrolled_to) = signal(None);
    events::listen(&window(), "scroll", move || set_scrolled_to.set(step_in_sight()));
    let current = Memo::new(move |_| scrolled_to.get());
    let next = Memo::new(move |_| lesson.model.read().step_after(current.get()));
    let place = move || match current.get() {
        Some(step) => STEP_OF.with([&step.number(), &Step::ALL.len(), &title(step).get()]),
        None => CONTENTS.get(),
    };
    let pip = move |step: Step| {
        view! {
            <li
                class:solved=move || lesson.is_done(step)
                aria-current=move || (current.get() == Some(step)).then_some("step")
            >
                <Link to=Address::from(step)>
                    {step.number()}
                    <span class="unseen">
                        ", " {title(step)} " " {move || lesson.is_done(step).then(|| IS_SOLVED.get())}
                    </span>
                </Link>
            </li>
        }
    };
    view! {
        <div class="lesson-bar no-print" role="group" aria-label=PROGRESS data-testid="lesson-bar">
            <p>{place}</p>
            <ol>{Step::ALL.map(pip)}</ol>
            <Link to=move || next.get().map_or(Page::MISSIONS.into(), Address::from) hook="next-step" class="button">
                {move || if next.get().is_some() { NEXT.get() } else { ONWARD.get() }}
            </Link>
        </div>
    }
}

/// The last step that has reached the reading line.
pub fn step_in_sight() -> Option<Step> {
    let line = READING_LINE * window().inner_height().ok()?.as_f64()?;
    Step::ALL.into_iter().rfind(|&step| {
        section_of(step).is_some_and(|it| it.get_bounding_client_rect().top() < line)
    })
}
