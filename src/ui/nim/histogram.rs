//! How often each value occurs, split into rare and common.

use leptos::prelude::*;

use super::Explorer;
use crate::ui::live::live;
use crate::ui::text::grouped;
use crate::ui::text::nim::*;
use crate::ui::widgets::{Card, bars};

#[component]
pub fn Histogram(explorer: Explorer) -> impl IntoView {
    let split = move || explorer.sequence.read().summary.split();
    let values = move || explorer.sequence.read().summary.histogram.len().max(1);
    let most =
        move || explorer.sequence.read().summary.histogram.iter().copied().max().unwrap_or(1);
    let side = move |rare: bool| {
        live(move || {
            let (sequence, (split, _), tallest) =
                (explorer.sequence.read(), split(), height(most()));
            let sign = if rare { -1_000 } else { 1_000 };
            let bar = |(value, &count)| {
                if split.is_rare(value) == rare { sign * height(count) / tallest } else { 0 }
            };
            bars(&mut (0..).zip(&sequence.summary.histogram).map(bar), 10)
        })
    };
    let words = move || {
        let ((split, rare), boards) = (split(), explorer.sequence.read().summary.boards);
        SPLIT.with([&format!("{:#x}", split.mask), &grouped(&rare), &grouped(&boards)])
    };
    view! {
        <Card title=HISTOGRAM class="histogram">
            <p class="axis"><span>{COMMON.live()}</span> <span>{live(move || TALLEST.with([&grouped(&most())]))}</span></p>
            <svg class="bars" role="img" data-testid="nim-histogram" aria-label=HISTOGRAM_CHART.live() viewBox=live(move || format!("0 -1000 {} 2000", 10 * values())) preserveAspectRatio="none">
                <path class="common" d=side(false) />
                <path d=side(true) />
            </svg>
            <p class="axis"><span>{RARE.live()}</span> <span>{live(move || VALUES_ACROSS.with([&grouped(&(values() - 1))]))}</span></p>
            <p data-testid="nim-split">{live(words)}</p>
        </Card>
    }
}

/// A logarithm in quarters of a doubling, with 0 for no boards.
fn height(count: u64) -> i32 {
    u128::from(2 * count).pow(4).checked_ilog2().unwrap_or(0) as i32
}
