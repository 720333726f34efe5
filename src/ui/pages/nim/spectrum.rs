//! The spectrum as a chart, with a slider that picks a period in it.

use std::fmt::Write as _;

use leptos::prelude::*;

use super::Explorer;
use super::axis::{Axis, Tick, ten_thousandths};
use super::beat::Sample;
use super::text::*;
use crate::jobs::spectrum::{self, BANDS};
use crate::model::explorer::fold::{self, Fold, Period};
use crate::ui::text::{decimal, grouped};

#[component]
pub fn Spectrum(
    explorer: Explorer,
    shown: Memo<Option<(Sample, spectrum::Beat)>>,
    period: Memo<Option<Period>>,
) -> impl IntoView {
    let outline = move || {
        let (_, beat) = shown.get()?;
        let mut path = String::from("M0 1000");
        for band in &beat.bands {
            _ = write!(path, "V{}h1", 1_000 - (880.0 * band.height / beat.strongest.height) as i32);
        }
        Some(path + "V1000z")
    };
    let peak = move || shown.read().as_ref().map_or(2.0, |(_, beat)| beat.strongest.period);
    let band = move || period.get().map_or(0, Period::band);
    let caption = move || {
        let boards =
            shown.read().as_ref().map(|(sample, _)| sample.boards.clone()).unwrap_or_default();
        let text = if boards.len() > fold::STRETCH * fold::STRETCHES {
            SPECTRUM_SAMPLED
        } else {
            SPECTRUM_OF
        };
        text.with([&stretch(explorer.numbering.get(), boards)])
    };
    let pick = move |event| {
        let band = event_target_value(&event).parse().unwrap_or(0);
        if let Some((_, beat)) = shown.get() {
            explorer.update(|model| model.study_mut().set_fold(Fold::in_band(&beat, band)));
        }
    };
    let ticks = move || {
        let tick = |period: u32| Tick {
            share: spectrum::share_of(period.into()),
            label: grouped(&period),
        };
        [2, 3, 5, 10, 20, 50, 100].map(tick).to_vec()
    };
    view! {
        <figure class="spectrum">
            <figcaption class="note">{caption}</figcaption>
            <div class="plane">
                <span class="cursor" style=("--x", move || ten_thousandths((band() as f64 + 0.5) / BANDS as f64))></span>
                <svg aria-hidden="true" viewBox=format!("0 0 {BANDS} 1000") preserveAspectRatio="none">
                    <path d=outline />
                </svg>
                <b class="peak" style=("--x", move || ten_thousandths(spectrum::share_of(peak())))>
                    {move || decimal(peak(), 2)}
                </b>
                <Axis class="across" ticks />
            </div>
            <label class="field">
                <input
                    type="range"
                    max=BANDS - 1
                    data-testid="fold-slider"
                    aria-valuetext=move || period.get().map(period_text)
                    prop:value=band
                    on:input=pick
                />
                <span>{DRAG_PERIOD}</span>
            </label>
        </figure>
    }
}
