//! Dr. No's face, and what he says.

use engine::game::Level;
use leptos::prelude::*;

use crate::shared::model::setup::Opponent;
use crate::shared::model::talk::Mood;

/// His size is the CSS variable `--face`. His line is no live region: the move comes first.
#[component]
pub fn DrNo(
    #[prop(into)] mood: Signal<Mood>,
    #[prop(into, default = Level::Perfect.into())] level: Signal<Level>,
    #[prop(optional, into)] line: TextProp,
) -> impl IntoView {
    view! {
        <div
            class="dr-no"
            data-testid="dr-no"
            data-mood=move || mood.get().name()
            data-level=move || Opponent::Computer(level.get()).name()
        >
            <div role="img" aria-label="Dr. No" inner_html=include_str!("portrait.svg")></div>
            <p prop:textContent=move || line.get().to_string()></p>
        </div>
    }
}
