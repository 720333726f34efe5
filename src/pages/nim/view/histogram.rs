//! How often each value occurs, split into rare and common.

use std::fmt::Write as _;

use leptos::prelude::*;

use super::Explorer;
use super::axis::{Axis, Tick};
use super::text::*;
use crate::pages::nim::model::{Study, ticks};
use crate::shared::view::Card;
use crate::text::grouped;

#[component]
pub fn RareValues(explorer: Explorer) -> impl IntoView {
    let rare = Memo::new(move |_| explorer.with_values(|study| study.sequence().rare()));
    let counts = Memo::new(move |_| {
        let counts = |study: &Study| -> Vec<u64> {
            let census = &study.sequence().summary().census;
            (0..=census.largest()).map(|value| census.of(value).count).collect()
        };
        explorer.with_values(counts)
    });
    let most = move || counts.read().iter().copied().fold(1, u64::max);
    let largest = move || counts.read().len().max(1) - 1;
    let bars = move |are_rare: bool| {
        let (split, tallest, mut path) = (rare.get().0, height(most()), String::new());
        for (value, &count) in (0..=u16::MAX).zip(counts.read().iter()) {
            if count > 0 && split.is_rare(0, value) == are_rare {
                let length = if are_rare { 1_000 } else { -1_000 } * height(count) / tallest;
                _ = write!(path, "M{value} 0v{length}h.9V0z");
            }
        }
        path
    };
    let last_rare = move || Some(rare.get().1.last as usize).filter(|&board| board > 0);
    let last = move || match (last_rare(), explorer.done.get(), explorer.numbering.get()) {
        // So near the end, it tells only where the values end.
        (Some(board), done, numbering) if board > done - done / 4 => {
            RARE_GO_ON.with([&place(numbering, board), &grouped(&(done + numbering.shift()))])
        }
        (Some(board), _, numbering) => LAST_RARE.with([&place(numbering, board)]),
        (None, ..) => NO_RARE.get(),
    };
    let matters = move || match explorer.game.get() {
        None => format!("{} {}", RARE_MATTERS.get(), RARE_UNPROVED.get()),
        Some(_) => RARE_MATTERS.get(),
    };
    let split = move || {
        let ((split, rare), all) = (rare.get(), count(explorer.game.get(), explorer.done.get()));
        let split = SPLIT.with([&format!("{:#x}", split.mask), &grouped(&rare.count), &all]);
        match explorer.with_values(Study::rare_with_parity) {
            Some((rare, of)) => {
                format!("{split} {}", WITH_PARITY.with([&grouped(&rare), &grouped(&of)]))
            }
            None => split,
        }
    };
    let values = move || {
        let tick = |value| Tick {
            share: (value as f64 + 0.45) / (largest() + 1) as f64,
            label: grouped(&value),
        };
        ticks(0.0, largest() as f64, 5.0).into_iter().map(tick).collect::<Vec<_>>()
    };
    view! {
        <Card title=RARE_VALUES class="histogram">
            <p class="finding" data-testid="nim-last-rare" data-board=last_rare>{last}</p>
            <p class="muted">{matters}</p>
            <p class="note legend">
                <span>"↕ " {TIMES_AXIS}</span>
                <span class="common">{COMMON}</span>
                <span class="rare">{RARE}</span>
            </p>
            <div class="plane">
                <svg
                    role="img"
                    data-testid="nim-histogram"
                    aria-label=HISTOGRAM
                    viewBox=move || format!("0 -1000 {} 2000", largest() + 1)
                    preserveAspectRatio="none"
                >
                    <path class="common" d=move || bars(false) />
                    <path class="rare" d=move || bars(true) />
                </svg>
                <Axis class="across" ticks=values />
                <Axis class="up" ticks=move || times(most()) />
            </div>
            <p class="note axis-title end">{VALUE_AXIS} " →"</p>
            <p class="note" data-testid="nim-split">{split}</p>
        </Card>
    }
}

/// Two powers of ten or so, up and down from the middle, on an axis that reaches `most`.
fn times(most: u64) -> Vec<Tick> {
    let top = most.max(1).ilog10();
    let powers =
        [top / 2, top].into_iter().skip(usize::from(top < 2)).map(|power| 10u64.pow(power));
    let ticks = powers.flat_map(|count| {
        let share = 0.5 * f64::from(height(count)) / f64::from(height(most.max(1)));
        [0.5 - share, 0.5 + share].map(|share| Tick { share, label: grouped(&count) })
    });
    ticks.chain([Tick { share: 0.5, label: grouped(&0) }]).collect()
}

/// A logarithm in quarters of a doubling, with 0 for no boards.
fn height(count: u64) -> i32 {
    u128::from(2 * count).pow(4).checked_ilog2().unwrap_or(0) as i32
}
