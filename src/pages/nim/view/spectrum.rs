//! The spectrum as a chart, with a slider that picks a period in it.

use std::fmt::Write as _;

use engine::jobs::spectrum::{self, BANDS, Beat};
use leptos::prelude::*;

use super::Explorer;
use super::axis::{Axis, Tick, ten_thousandths};
use super::picture::{Picture, SavePicture};
use super::text::*;
use crate::pages::nim::model::fold::{self, Period};
use crate::pages::nim::model::{Sample, Tuning};
use crate::text::grouped;

/// The share of the height that the peak reaches, which leaves room for its label.
const PEAK: f64 = 0.88;

#[component]
pub fn Spectrum(
    explorer: Explorer,
    shown: Memo<Option<(Sample, Beat)>>,
    period: Memo<Option<Period>>,
) -> impl IntoView {
    let numbering = explorer.numbering;
    let outline = move || {
        let mut path = String::from("M0 1000");
        for share in heights(&shown.read().as_ref()?.1) {
            _ = write!(path, "V{}h1", 1_000 - (1e3 * share) as i32);
        }
        Some(path + "V1000z")
    };
    // Where the peak is, and its label.
    let peak = move || {
        let (sample, Beat { strongest, .. }) = shown.get()?;
        Some((spectrum::share_of(strongest.period), beat_text(strongest.period, &sample)))
    };
    let band = move || period.get().map_or(0, Period::band);
    let is_off_scale =
        move || period.get().is_some_and(|it| it.boards() > spectrum::LONGEST_PERIOD);
    let boards = move || shown.read().as_ref().map_or(0..0, |(sample, _)| sample.boards.clone());
    let caption = move || {
        let is_sampled = boards().len() > fold::STRETCH * fold::STRETCHES;
        if is_sampled { SPECTRUM_SAMPLED } else { SPECTRUM_OF }
            .with([&stretch(numbering.get(), boards())])
    };
    let pick = move |event| {
        let band = event_target_value(&event).parse().unwrap_or(0);
        if let Some((_, beat)) = shown.get() {
            explorer.change(|study| study.tuning = Tuning::at(Some(Period::in_band(&beat, band))));
        }
    };
    let across = move || PERIOD_AXIS.with([&unit(numbering.get())]);
    let draw = Callback::new(move |picture: Picture| {
        let ((_, beat), (x, label), width) = (shown.get()?, peak()?, 1.0 / BANDS as f64);
        for (band, height) in heights(&beat).enumerate() {
            picture.behind("--common", band as f64 * width, 1.2 * width, 0.0, height);
        }
        picture.label("--lettering", &label, "center", x, PEAK);
        let title = SPECTRUM_TITLE
            .with([&game_name(explorer.game.get()), &stretch(numbering.get(), boards())]);
        picture.frame(&title, (across(), ticks()), (STRENGTH_AXIS.get(), Vec::new()));
        Some(format!("spectrum-{}-{}", boards().start, boards().end - 1))
    });
    view! {
        <figure class="spectrum">
            <figcaption class="note">{caption}</figcaption>
            <p class="note axis-title">"↑ " {STRENGTH_AXIS}</p>
            <div class="plane" translate="no">
                <span class="cursor" hidden=is_off_scale style=("--x", move || ten_thousandths((band() as f64 + 0.5) / BANDS as f64))></span>
                <svg aria-hidden="true" viewBox=format!("0 0 {BANDS} 1000") preserveAspectRatio="none">
                    <path d=outline />
                </svg>
                <b class="peak" data-testid="beat-peak" style=("--x", move || ten_thousandths(peak().unwrap_or_default().0))>
                    {move || peak().unwrap_or_default().1}
                </b>
                <Axis class="across" ticks=ticks />
            </div>
            <p class="note axis-title end">{across} " →"</p>
            <label class="field no-print">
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
            <SavePicture explorer hook="save-spectrum" draw />
        </figure>
    }
}

/// The share of the chart's height that each band reaches.
fn heights(beat: &Beat) -> impl Iterator<Item = f64> {
    beat.bands.iter().map(|band| PEAK * f64::from(band.height / beat.strongest.height))
}

fn ticks() -> Vec<Tick> {
    let tick =
        |period: u32| Tick { share: spectrum::share_of(period.into()), label: grouped(&period) };
    [2, 3, 5, 10, 20, 50, 100].map(tick).to_vec()
}
