//! The numbers along a plot's edges.

use leptos::prelude::*;

use crate::pages::nim::model::{Heights, Viewport, ticks};
use crate::text::grouped;

/// About the width of a digit on an axis, in CSS pixels.
const DIGIT: f64 = 7.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Tick {
    /// How far along the axis it is, from 0 to 1.
    pub share: f64,
    pub label: String,
}

/// The boards of `viewport`, each shown as `shift` more, along `width` CSS pixels.
pub fn boards(viewport: Viewport, shift: usize, width: f64) -> Vec<Tick> {
    let (left, right) = (viewport.left + shift as f64, viewport.right() + shift as f64);
    // A label at the right edge is drawn inwards, by half its width.
    let room = 1.5 * DIGIT * grouped(&(right as usize)).chars().count() as f64 + 12.0;
    let tick =
        |number| Tick { share: (number as f64 - left) / viewport.span, label: grouped(&number) };
    ticks(left, right, (width / room).min(12.0)).into_iter().map(tick).collect()
}

pub fn values(heights: Heights) -> Vec<Tick> {
    let tick = |value| Tick { share: heights.share_of(value as f64), label: grouped(&value) };
    ticks(0.0, heights.top, 7.0).into_iter().map(tick).collect()
}

/// A share as the style sheet takes it.
pub fn ten_thousandths(share: f64) -> String {
    ((share * 1e4) as i32).to_string()
}

#[component]
pub fn Axis(
    /// `across` or `up`.
    class: &'static str,
    #[prop(into)] ticks: Signal<Vec<Tick>>,
) -> impl IntoView {
    let label = |Tick { share, label }| {
        view! { <span class:last={share > 0.96} style=("--at", ten_thousandths(share))>{label}</span> }
    };
    view! {
        <div class=class aria-hidden="true" translate="no">
            {move || ticks.get().into_iter().map(label).collect_view()}
        </div>
    }
}
