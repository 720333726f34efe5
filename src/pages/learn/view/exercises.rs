//! The frame of an exercise, the kinds that are not whole games, and the figures' slider.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::state::{LessonState, Part};
use super::text::{ANSWER, CHECK, EXERCISE, IS_SOLVED, NOT_YET, RIGHT};
use crate::pages::learn::model::{Exercise, OneMove, Question};
use crate::shared::model::games::link::Overlay;
use crate::shared::model::picture::Picture;
use crate::shared::view::{Board, Field, Prose, Spoken, TextForm};
use crate::text::{InWords, Text};

fn hook(exercise: Exercise) -> &'static str {
    match exercise {
        Exercise::Triple => "exercise-1",
        Exercise::SafeSquare => "exercise-2",
        Exercise::Mirror => "exercise-3",
        Exercise::Drill => "exercise-4",
        Exercise::Count => "exercise-5",
        Exercise::Heap => "exercise-6",
        Exercise::Final => "exercise-final",
        Exercise::Twins => "exercise-runs",
        Exercise::Nim => "exercise-nim",
        Exercise::Mex => "exercise-mex",
    }
}

#[component]
pub fn ExerciseCard(
    lesson: LessonState,
    exercise: Exercise,
    #[prop(into)] task: TextProp,
    children: Children,
) -> impl IntoView {
    let is_solved = move || lesson.model.read().is_solved(exercise);
    view! {
        <div class="card exercise" data-testid=hook(exercise) data-solved=is_solved>
            <header>
                <h3 class="eyebrow">{EXERCISE}</h3>
                <small>{move || is_solved().then(|| IS_SOLVED.get())}</small>
            </header>
            <Prose text=task />
            {children()}
        </div>
    }
}

/// Says "Right!" for as long as the answer in sight is.
#[component]
pub fn Feedback(
    #[prop(into)] is_right: Signal<bool>,
    #[prop(optional, into)] otherwise: TextProp,
) -> impl IntoView {
    let text = move || if is_right.get() { RIGHT.get() } else { otherwise.get().to_string() };
    view! {
        <div class="feedback" class:right=is_right>
            <Spoken text hook="feedback" />
        </div>
    }
}

/// A board on which one move is asked for.
#[component]
pub fn OneMoveBoard(part: Part<OneMove>, #[prop(optional)] overlay: Overlay) -> impl IntoView {
    let picture = move || Picture::of_duel(part.value.read().duel(), overlay);
    view! {
        <Board picture on_pick=Callback::new(move |square| part.update(|it| it.pick(square))) />
        <Feedback
            is_right=move || part.value.read().is_right()
            otherwise=move || part.value.read().miss().cloned().words()
        />
    }
}

/// The field for a question whose answer is a number.
#[component]
pub fn AnswerField(part: Part<Question>, help: Text) -> impl IntoView {
    let verdict = move || part.value.read().verdict().cloned();
    let is_wrong = move || verdict() == Some(Ok(false));
    view! {
        <TextForm
            label=ANSWER
            button=CHECK
            hooks=["answer", "check"]
            digits_only=true
            text=move || part.value.read().typed().to_owned()
            on_input=Callback::new(move |typed| part.update(|it| it.set_typed(typed)))
            on_submit=Callback::new(move |()| part.update(Question::check))
            message=move || verdict().and_then(Result::err).words()
        />
        <Feedback
            is_right=move || part.value.read().is_right()
            otherwise=move || if is_wrong() { NOT_YET.with([&help.get()]) } else { String::new() }
        />
    }
}

#[component]
pub fn Slider(
    label: Text<1>,
    hook: &'static str,
    range: RangeInclusive<usize>,
    #[prop(into)] value: Signal<usize>,
    on_slide: Callback<usize>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    view! {
        <Field label=move || label.with([&value.get()])>
            <input
                type="range"
                min=least
                max=most
                data-testid=hook
                prop:value=move || value.get().to_string()
                on:input=move |event| on_slide.run(event_target_value(&event).parse().unwrap_or(least))
            />
        </Field>
    }
}
