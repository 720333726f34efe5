//! The Learn page: a lesson in nine steps, each with boards to play on and an exercise.

mod bar;
mod counting;
mod exercises;
mod games;
mod heaps;
mod nim_game;
mod nim_values;
mod sparring;
mod state;
mod step;

use leptos::prelude::*;

use super::text;
use crate::platform::events;
use crate::shared::browser::address;
use crate::shared::model::address::{Address, BadValue, Page};
use crate::shared::model::lesson::Step;
use crate::shared::page::{Arrival, PageState, Visit};
use crate::shared::view::Link;
use bar::LessonBar;
use state::LessonState;
use step::StepSection;
use text::{INTRO, IS_SOLVED, STEPS, title};

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(LessonState::new(visit))
}

impl PageState for LessonState {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        self.step.set(Step::read(arrival.query)?);
        Ok(())
    }

    fn address(&self) -> Address {
        self.step.get().map_or(Page::LEARN.into(), Address::from)
    }

    fn view(&self) -> AnyView {
        let lesson = *self;
        match address::is_embedded() {
            true => view! { <Widget lesson /> }.into_any(),
            false => view! { <LearnPage lesson /> }.into_any(),
        }
    }
}

#[component]
fn LearnPage(lesson: LessonState) -> impl IntoView {
    lesson.model.write().reload();
    events::listen(&window(), "storage", move || lesson.model.write().reload());
    // The menu then leads back to the lesson, and not to the step that the reader came in by.
    on_cleanup(move || lesson.step.set(None));
    let complaint = expect_context::<Visit>().complaint;
    Effect::new(move |before: Option<()>| {
        let (asked_for, is_return) = (lesson.step.get(), before.is_none());
        // By the next frame the boards have their heights, and Back has restored its place.
        request_animation_frame(move || {
            let is_at_top = bar::step_in_sight().is_none();
            let resumed = lesson.model.read().resume_at().filter(|_| is_return && is_at_top);
            // The message about a bad link is at the top, and has to stay in sight.
            if let Some(step) = asked_for.or(resumed).filter(|_| complaint.read().is_none()) {
                step::go_to(step);
            }
        });
    });
    let entry = move |step: Step| {
        view! {
            <li>
                <Link to=Address::from(step) hook="step-link">{title(step)}</Link>
                <small>{move || lesson.is_done(step).then(|| IS_SOLVED.get())}</small>
            </li>
        }
    };
    view! {
        <LessonBar lesson />
        <p class="intro">{INTRO}</p>
        <ol class="steps no-print" aria-label=STEPS>{Step::ALL.map(entry)}</ol>
        {Step::ALL.map(|step| view! { <StepSection lesson step /> })}
    }
}

/// The step that the link names, or the first, alone.
#[component]
fn Widget(lesson: LessonState) -> impl IntoView {
    let step = Memo::new(move |_| lesson.step.get().unwrap_or(Step::Rules));
    move || view! { <StepSection lesson step=step.get() /> }
}
