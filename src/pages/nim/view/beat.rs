//! The strongest beat of the boards in view, and what it means.

use leptos::prelude::*;

use super::Explorer;
use super::folded::Folded;
use super::spectrum::Spectrum;
use super::text::*;
use super::tuning::Tuner;
use crate::pages::nim::model::Measuring;
use crate::pages::nim::model::fold::{CLEAR_HEIGHT, Period, STRETCH};
use crate::shared::text::common::RETRY;
use crate::shared::view::{Alert, Button, Card, Only, Spoken};
use crate::text::{InWords, grouped};

/// A beat that fits a period so nearly a whole number of times is one of its overtones.
const NEARLY_WHOLE: f64 = 0.05;

#[component]
pub fn Beat(explorer: Explorer) -> impl IntoView {
    let Explorer { model, numbering, .. } = explorer;
    let shown = Memo::new(move |_| model.with(|model| model.beats.shown(model.study())));
    let measuring = Memo::new(move |_| model.with(|model| model.beats.measuring(model.study())));
    let strongest = move || shown.read().as_ref().map(|(_, beat)| beat.strongest);

    let words = move || match (&*shown.read(), measuring.get()) {
        (Some((sample, beat)), _) => {
            let (peak, unit) = (beat.strongest, unit(numbering.get()));
            let text = if peak.height >= CLEAR_HEIGHT { BEAT_FOUND } else { BEAT_FAINT };
            text.with([&beat_text(peak.period, sample), &unit, &peak_height(peak.height)])
        }
        (None, Measuring::Waiting) => BEAT_WAITS.get(),
        (None, Measuring::UnderWay) => BEAT_COMING.get(),
        (None, Measuring::Failed(_)) => String::new(),
        (None, Measuring::Done) => BEAT_NONE.get(),
    };
    let meaning = move || {
        let Some((cycle, peak)) = explorer.proved().zip(strongest()) else {
            return BEAT_MEANS.get();
        };
        let (period, times) = (grouped(&cycle.period), cycle.period as f64 / peak.period);
        match times.round() as usize {
            _ if (times - times.round()).abs() > NEARLY_WHOLE => BEAT_BESIDE.with([&period]),
            0 => BEAT_BESIDE.with([&period]),
            1 => BEAT_IS_PERIOD.get(),
            times => BEAT_WITHIN.with([&period, &grouped(&times)]),
        }
    };
    let failure = move || match measuring.get() {
        Measuring::Failed(failure) => BEAT_FAILED.with([&failure.words()]),
        _ => String::new(),
    };
    let found = move || strongest().map(|peak| Period::new(peak.period));
    let hook = move || {
        let period = found().filter(|_| measuring.get() == Measuring::Done)?.to_string();
        Some(if period.contains('.') { period } else { period + ".0" })
    };
    let period = Memo::new(move |_| {
        let proved = explorer.proved().filter(|cycle| cycle.period <= STRETCH);
        let proved = proved.map(|cycle| Period::new(cycle.period as f64));
        model.read().study().tuning.period.or(proved).or(found())
    });
    let sample = Memo::new(move |_| shown.read().as_ref().map(|(sample, _)| sample.clone()));
    view! {
        <Card title=BEAT class="beat">
            <Spoken class="finding" hook="beat" text=words attr:data-period=hook />
            <Alert message=failure />
            <Only when=move || matches!(measuring.get(), Measuring::Failed(_))>
                <Button label=RETRY hook="beat-retry" on_click=move || model.write().beats.answer = None />
            </Only>
            <p class="muted" data-testid="beat-meaning">{meaning}</p>
            <Only when=move || found().is_some()>
                <div class="charts" aria-busy=move || (measuring.get() != Measuring::Done).to_string()>
                    <Spectrum explorer shown period />
                    <Folded explorer sample period />
                    <Tuner explorer period />
                </div>
            </Only>
        </Card>
    }
}
