//! The Learn page: a lesson in nine steps, one at a time, each with a board and an exercise.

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

use super::model::Step;
use super::text;
use crate::platform::events;
use crate::shared::browser::address;
use crate::shared::model::address::{Address, BadValue};
use crate::shared::page::{Arrival, PageState, Visit};
use bar::{LessonBar, Onward};
use state::LessonState;
use step::StepSection;

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(LessonState::new(visit))
}

impl PageState for LessonState {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        let step = Step::read(arrival.query)?;
        self.model.write().reload();
        self.step.set(step.unwrap_or_else(|| self.model.read().resume_at()));
        Ok(())
    }

    fn address(&self) -> Address {
        self.step.get().into()
    }

    fn view(&self) -> AnyView {
        let lesson = *self;
        events::listen(&window(), "storage", move || lesson.model.write().reload());
        let (step, is_full_site) = (Memo::new(move |_| lesson.step.get()), !address::is_embedded());
        let first = step.get_untracked();
        let has_turned = Memo::new(move |before| before == Some(&true) || step.get() != first);
        view! {
            {is_full_site.then(|| view! { <LessonBar lesson /> })}
            {move || view! { <StepSection lesson step=step.get() takes_focus=has_turned.get() /> }}
            {is_full_site.then(|| view! { <Onward lesson /> })}
        }
        .into_any()
    }
}
