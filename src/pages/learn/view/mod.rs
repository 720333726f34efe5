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
use crate::shared::model::address::{Address, BadValue};
use crate::shared::model::lesson::{LessonLink, Step};
use crate::shared::page::{Arrival, PageState, Visit};
use crate::shared::view::Link;
use bar::LessonBar;
use state::Lesson;
use step::StepSection;
use text::{INTRO, IS_SOLVED, STEPS, title};

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(Lesson::new(visit))
}

impl PageState for Lesson {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        self.show(LessonLink::read(arrival.query)?);
        Ok(())
    }

    fn address(&self) -> Address {
        self.link().into()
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
fn LearnPage(lesson: Lesson) -> impl IntoView {
    lesson.reload();
    events::listen(&window(), "storage", move || lesson.reload());
    // The menu then leads back to the lesson, and not to the step that the reader came in by.
    on_cleanup(move || lesson.show(LessonLink::default()));
    let complaint = expect_context::<Visit>().complaint;
    Effect::new(move |before: Option<()>| {
        let (asked_for, is_return) = (lesson.link().step, before.is_none());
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
fn Widget(lesson: Lesson) -> impl IntoView {
    let step = Memo::new(move |_| lesson.link().step.unwrap_or(Step::Rules));
    move || view! { <StepSection lesson step=step.get() /> }
}
