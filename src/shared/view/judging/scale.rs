//! A position in miniature, with a scale under it if its squares cannot be counted.

use engine::game::{Position, Square};
use leptos::prelude::*;

use crate::shared::view::Thumbnail;
use crate::text::grouped;

const MOST_COUNTED: usize = 48;
const MOST_STEPS: usize = 5;

#[component]
pub fn Scaled(
    position: Position,
    winning: Vec<Square>,
    /// The squares to point at.
    #[prop(optional)]
    marked: Vec<Square>,
) -> impl IntoView {
    let size = position.size();
    if size <= MOST_COUNTED {
        return view! { <Thumbnail position winning /> }.into_any();
    }
    let tick = |square: Square| {
        let at = format!("calc(100% * {} / {})", 2 * square - 1, 2 * size);
        view! { <span style=("--at", at)>{move || grouped(&square)}</span> }
    };
    let pointers: String = marked.iter().map(|square| format!("M{} 0v1", 2 * square - 1)).collect();
    let pointers = (!marked.is_empty()).then(|| {
        view! {
            <svg class="pointers" viewBox=format!("0 0 {} 1", 2 * size) preserveAspectRatio="none" aria-hidden="true">
                <path d=pointers />
            </svg>
        }
    });
    let ticks = ticks(size).map(tick).collect_view();
    view! {
        <div class="scaled">
            {pointers}
            <Thumbnail position winning />
            <div class="ruler" data-testid="scale" translate="no" aria-hidden="true">{ticks}</div>
        </div>
    }
    .into_any()
}

/// The first square, and a few round numbers.
fn ticks(size: usize) -> impl Iterator<Item = Square> {
    let mut steps = (1..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let step = steps.find(|step| size <= MOST_STEPS * step).unwrap_or(size);
    std::iter::once(1).chain((step..=size).step_by(step))
}
