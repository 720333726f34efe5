//! One step, in the lesson or alone in someone's page.

use leptos::html::Section;
use leptos::prelude::*;

use super::state::LessonState;
use super::text::{EMBED_STEP, title};
use super::{counting, games, heaps, nim_game, nim_values};
use crate::pages::learn::model::Step;
use crate::platform::focus;
use crate::shared::browser::address;
use crate::shared::model::address::Address;
use crate::shared::view::EmbedButton;

#[component]
pub fn StepSection(lesson: LessonState, step: Step, takes_focus: bool) -> impl IntoView {
    let section = NodeRef::<Section>::new();
    Effect::new(move || {
        if let Some(section) = section.get().filter(|_| takes_focus) {
            focus::focus(&section);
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
    let embed = (!address::is_embedded()).then(|| {
        view! {
            <div class="row step-embed no-print" role="group" aria-label=move || EMBED_STEP.with([&step.number()])>
                <EmbedButton to=Address::from(step) height=widget_height(step) class="link" />
            </div>
        }
    });
    view! {
        <section node_ref=section class="step" tabindex="-1" data-step=step.number()>
            <h2>{title(step)}</h2>
            {content}
            {embed}
        </section>
    }
}

/// In pixels: what the step takes at its tallest width, with room for an exercise's feedback.
/// A browser test checks each.
fn widget_height(step: Step) -> u32 {
    match step {
        Step::Rules => 820,
        Step::Poison => 920,
        Step::Mirror => 980,
        Step::Runs => 1_240,
        Step::Nim => 1_380,
        Step::Mex => 1_280,
        Step::Strategy => 1_480,
        Step::Counting => 1_380,
        Step::Octal => 1_340,
    }
}
