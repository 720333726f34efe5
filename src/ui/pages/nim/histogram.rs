//! How often each value occurs, split into rare and common.

use std::fmt::Write as _;

use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::ui::components::Card;
use crate::ui::text::grouped;

#[component]
pub fn RareValues(explorer: Explorer) -> impl IntoView {
    let rare = Memo::new(move |_| explorer.with_values(|study| study.sequence().rare()));
    let counts = Memo::new(move |_| {
        explorer.with_values(|study| study.sequence().summary().histogram.clone())
    });
    let most = move || counts.read().iter().copied().max().unwrap_or(1);
    let largest = move || counts.read().len().max(1) - 1;
    let bars = move |are_rare: bool| {
        let (split, tallest, mut path) = (rare.get().split, height(most()), String::new());
        for (value, &count) in (0..=u16::MAX).zip(counts.read().iter()) {
            if count > 0 && split.is_rare(value) == are_rare {
                let length = if are_rare { 1_000 } else { -1_000 } * height(count) / tallest;
                _ = write!(path, "M{value} 0v{length}h.9V0z");
            }
        }
        path
    };
    let last = move || match rare.get().last {
        Some(board) => LAST_RARE.with([&place(explorer.numbering.get(), board)]),
        None => NO_RARE.get(),
    };
    let split = move || {
        let (rare, all) = (rare.get(), count(explorer.game.get(), explorer.done.get()));
        SPLIT.with([&format!("{:#x}", rare.split.mask), &grouped(&rare.count), &all])
    };
    view! {
        <Card title=RARE_VALUES class="histogram">
            <p class="finding" data-testid="nim-last-rare" data-board=move || rare.get().last>{last}</p>
            <p class="muted">{RARE_MATTERS}</p>
            <p class="axis">
                <span>"↑ " {COMMON}</span>
                <span>{move || TALLEST.with([&grouped(&most())])}</span>
            </p>
            <svg
                class="bars"
                role="img"
                data-testid="nim-histogram"
                aria-label=HISTOGRAM
                viewBox=move || format!("0 -1000 {} 2000", largest() + 1)
                preserveAspectRatio="none"
            >
                <path class="common" d=move || bars(false) />
                <path class="rare" d=move || bars(true) />
            </svg>
            <p class="axis">
                <span>"↓ " {RARE}</span>
                <span>{move || VALUES_ACROSS.with([&grouped(&largest())])}</span>
            </p>
            <p class="note" data-testid="nim-split">{split}</p>
        </Card>
    }
}

/// A logarithm in quarters of a doubling, with 0 for no boards.
fn height(count: u64) -> i32 {
    u128::from(2 * count).pow(4).checked_ilog2().unwrap_or(0) as i32
}
