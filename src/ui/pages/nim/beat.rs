//! The strongest beat of the boards in view, which a worker finds.

use std::ops::Range;

use leptos::prelude::*;

use super::Explorer;
use super::folded::Folded;
use super::spectrum::Spectrum;
use super::text::*;
use crate::jobs::spectrum::{self, Reply, Request};
use crate::model::explorer::fold::{self, CLEAR_HEIGHT, Period};
use crate::model::worker::Failure;
use crate::nim::octal::Octal;
use crate::ui::components::{Alert, Button, Card, Show, Spoken};
use crate::ui::platform::time;
use crate::ui::platform::worker::Worker;
use crate::ui::text::common::RETRY;
use crate::ui::text::{InWords, decimal};

/// The view must rest this long before its spectrum is computed.
const REST_MS: u64 = 150;
/// Fewer boards than this do not fix a period to four decimals.
const MANY_BOARDS: usize = 5_000;

/// Some boards of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub game: Option<Octal>,
    pub boards: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
struct Answer {
    sample: Sample,
    beat: Result<Option<spectrum::Beat>, Failure>,
}

#[component]
pub fn Beat(explorer: Explorer) -> impl IntoView {
    let Explorer { model, game, numbering, .. } = explorer;
    let wanted = Memo::new(move |_| {
        Some(Sample { boards: model.read().study().settled_view()?, game: game.get() })
    });
    let answer = RwSignal::new(None::<Answer>);
    // An answer for other boards of the same game stays on show, dimmed, until the next one comes.
    let shown = Memo::new(move |_| {
        let Answer { sample, beat } = answer.get()?;
        let fits = sample.game == game.get() && sample.boards.end <= explorer.done.get() + 1;
        Some((sample, beat.ok()??)).filter(|_| fits && wanted.read().is_some())
    });
    let current = Memo::new(move |_| {
        answer
            .get()
            .filter(|answer| wanted.read().as_ref() == Some(&answer.sample))
            .map(|answer| answer.beat)
    });
    Effect::new(move || {
        if let Some(sample) = wanted.get().filter(|_| current.read().is_none()) {
            ask(explorer, sample, answer);
        }
    });

    let strongest = Memo::new(move |_| shown.read().as_ref().map(|(_, beat)| beat.strongest));
    let failure = move || current.get().and_then(Result::err);
    let words = move || match strongest.get() {
        Some(peak) => {
            let text = if peak.height >= CLEAR_HEIGHT { BEAT_FOUND } else { BEAT_FAINT };
            let boards = shown.read().as_ref().map_or(0, |(sample, _)| sample.boards.len());
            let places = if boards < MANY_BOARDS { 2 } else { 4 };
            text.with([
                &decimal(peak.period, places),
                &unit(numbering.get()),
                &peak_height(peak.height),
            ])
        }
        None if wanted.read().is_none() => BEAT_WAITS.get(),
        None if current.read().is_none() => BEAT_COMING.get(),
        None if failure().is_some() => String::new(),
        None => BEAT_NONE.get(),
    };
    let hook = move || {
        let period = Period::new(current.get()?.ok()??.strongest.period).to_string();
        Some(if period.contains('.') { period } else { period + ".0" })
    };
    let found = Memo::new(move |_| strongest.get().map(|peak| Period::new(peak.period)));
    let period = Memo::new(move |_| {
        let proved = explorer.proved().map(|(_, period)| Period::new(period as f64));
        model.read().study().chosen_period().or(proved).or(found.get())
    });
    let sample = Memo::new(move |_| shown.read().as_ref().map(|(sample, _)| sample.clone()));
    view! {
        <Card title=BEAT class="beat">
            <Spoken class="finding" hook="beat" text=words attr:data-period=hook />
            <Alert message=move || failure().map(|failure| BEAT_FAILED.with([&failure.words()])).unwrap_or_default() />
            <Show when=move || failure().is_some()>
                <Button label=RETRY hook="beat-retry" on_click=move || answer.set(None) />
            </Show>
            <p class="muted">{BEAT_MEANS}</p>
            <Show when=move || found.get().is_some()>
                <div class="charts" aria-busy=move || current.read().is_none().to_string()>
                    <Spectrum explorer shown period />
                    <Folded explorer sample period />
                </div>
            </Show>
        </Card>
    }
}

/// Has a worker find the beat of `sample`, unless the current effect runs again first.
fn ask(explorer: Explorer, sample: Sample, answer: RwSignal<Option<Answer>>) {
    let worker = StoredValue::new_local(None);
    let boards = sample.boards.clone();
    let hear = move |reply| {
        let beat = match reply {
            Ok(Reply::Beat(beat)) => Ok(beat),
            Ok(_) => Err(Failure::Crashed),
            Err(failure) => Err(failure),
        };
        answer.set(Some(Answer { sample: sample.clone(), beat }));
    };
    time::after(REST_MS, move || match Worker::<Request>::start(hear.clone()) {
        Ok(started) => {
            let model = explorer.model.read_untracked();
            let values = model.study().sequence().all();
            let stretches =
                fold::stretches(boards).into_iter().map(|boards| values[boards].to_vec());
            started.send(&Request::Beat(stretches.collect()));
            worker.set_value(Some(started));
        }
        Err(failure) => hear(Err(failure)),
    });
}
