//! The Learn page: a lesson in nine steps, each with boards to play on and an exercise.

mod counting;
mod exercises;
mod games;
mod heaps;
mod nim_game;
mod nim_values;
mod sparring;
mod state;
mod text;

use leptos::html::Section;
use leptos::prelude::*;

use state::Lesson;

use crate::model::address::{Address, BadValue};
use crate::model::lesson::{LessonLink, Step};
use crate::ui::components::Link;
use crate::ui::page::{Arrival, PageState, Visit};
use crate::ui::platform::{events, focus};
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
        view! { <LearnPage lesson=*self /> }.into_any()
    }
}

#[component]
fn LearnPage(lesson: Lesson) -> impl IntoView {
    lesson.reload();
    events::listen(&window(), "storage", move || lesson.reload());
    // The menu then leads back to where the reader was, and not to the step that they came in by.
    on_cleanup(move || lesson.show(LessonLink::default()));
    // The message about a bad link is at the top, and has to stay in sight.
    let complaint = expect_context::<Visit>().complaint;
    let wanted =
        Signal::derive(move || lesson.link().step.filter(|_| complaint.read_untracked().is_none()));
    let entry = move |step: Step| {
        view! {
            <li>
                <Link to=Address::from(LessonLink { step: Some(step) }) hook="step-link">
                    {title(step)}
                </Link>
                <small>{move || lesson.is_done(step).then(|| IS_SOLVED.get())}</small>
            </li>
        }
    };
    view! {
        <p class="intro">{INTRO}</p>
        <ol class="steps no-print" aria-label=STEPS>{Step::ALL.map(entry)}</ol>
        {Step::ALL.map(|step| view! { <StepSection lesson step wanted /> })}
    }
}

#[component]
fn StepSection(lesson: Lesson, step: Step, wanted: Signal<Option<Step>>) -> impl IntoView {
    let section = NodeRef::<Section>::new();
    Effect::new(move || {
        if let Some(section) = section.get().filter(|_| wanted.get() == Some(step)) {
            // By the next frame the boards above it have their heights.
            request_animation_frame(move || {
                section.scroll_into_view();
                focus::focus(&section);
            });
        }
    });
    let content = match step {
        Step::Rules => view! { <games::RulesStep lesson /> }.into_any(),
        Step::Poison => view! { <games::PoisonStep lesson /> }.into_any(),
        Step::Mirror => view! { <games::MirrorStrategyStep lesson /> }.into_any(),
        Step::Runs => view! { <nim_values::RunsStep lesson /> }.into_any(),
        Step::Nim => view! { <nim_game::NimStep lesson /> }.into_any(),
        Step::Mex => view! { <nim_values::MexStep lesson /> }.into_any(),
        Step::Strategy => view! { <nim_values::StrategyStep lesson /> }.into_any(),
        Step::Counting => view! { <counting::CountingStep lesson /> }.into_any(),
        Step::Octal => view! { <heaps::OctalStep lesson /> }.into_any(),
    };
    view! {
        <section node_ref=section class="step" tabindex="-1" data-step=step.number()>
            <h2>{title(step)}</h2>
            {content}
        </section>
    }
}
