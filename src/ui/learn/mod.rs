//! The Learn page: a lesson in six steps, each with live boards and an exercise.

mod counting;
mod exercises;
mod games;
mod heaps;
mod nim_values;
mod sparring;

use leptos::prelude::*;

use super::live::{each, live, on};
use super::text::Text;
use super::text::learn::*;
use super::widgets::{field, prose};
use crate::game::{Position, notation};

#[component]
pub fn LearnPage() -> impl IntoView {
    let steps = [
        (RULES_TITLE, games::rules()),
        (SPOIL_TITLE, games::spoiling()),
        (MIRROR_TITLE, games::mirror()),
        (NIM_TITLE, nim_values::step()),
        (COUNT_TITLE, counting::step()),
        (OCTAL_TITLE, heaps::step()),
    ];
    let step = |(title, parts): (Text, Vec<AnyView>)| {
        view! { <section class="step"><h2>{title.live()}</h2> {parts}</section> }.into_any()
    };
    view! {
        {prose("intro", INTRO.live())}
        {each(steps, step)}
    }
}

fn paragraph(text: Text) -> AnyView {
    prose("", text.live())
}

/// The frame around live boards and what goes with them.
fn figure(parts: Vec<AnyView>) -> AnyView {
    view! { <div class="card figure">{parts}</div> }.into_any()
}

/// A position of the lesson's own.
fn position(text: &str) -> Position {
    notation::read(text).expect("the lesson's positions are well formed")
}

fn blank(size: usize) -> Position {
    position(&".".repeat(size))
}

/// A number that the reader can change, from `least` to `most`.
fn slider(
    label: Text<1>,
    hook: &'static str,
    least: usize,
    most: usize,
    value: RwSignal<usize>,
) -> AnyView {
    let input = view! {
        <input
            type="range"
            min=least.to_string()
            max=most.to_string()
            data-testid=hook
            prop:value=live(move || value.get().to_string())
            on:input=on(move |event| value.set(event_target_value(&event).parse().unwrap_or(least)))
        />
    };
    field(live(move || label.with([&value.get()])), input.into_any())
}
