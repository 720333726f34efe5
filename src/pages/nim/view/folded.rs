//! The values folded at a period, so that a beat shows as a wave.

use std::fmt::Write as _;

use leptos::html;
use leptos::prelude::*;

use super::axis::{self, Axis, Tick};
use super::picture::{Picture, SavePicture};
use super::text::*;
use super::{Explorer, canvas};
use crate::pages::nim::model::fold::{self, FINE_STEPS, Fold, Period, TwoReadings};
use crate::pages::nim::model::raster::Canvas;
use crate::pages::nim::model::{Heights, Sample};
use crate::shared::text::common::DECIMAL_MARK;
use crate::shared::text::problem::{NOT_A_PERIOD, excerpt};
use crate::shared::view::{Button, Field, Only, Spoken, TextForm};

/// The line of means has at most this many corners.
const SLICES: usize = 36;

#[component]
pub fn Folded(
    explorer: Explorer,
    sample: Memo<Option<Sample>>,
    period: Memo<Option<Period>>,
) -> impl IntoView {
    let model = explorer.model;
    let (plane, element) = (NodeRef::<html::Div>::new(), NodeRef::<html::Canvas>::new());
    let boards = move || sample.get().map(|sample| fold::folded(sample.boards)).unwrap_or_default();
    let length = move || period.get().map_or(2.0, Period::boards);
    let heights = Memo::new(move |_| {
        Heights::up_to(model.read().study().sequence().largest_up_to(boards().end))
    });
    let points = move |canvas: Canvas| {
        canvas.fold(model.read().study().sequence().all(), boards(), length(), heights.get())
    };
    let paint = move |()| _ = untrack(|| canvas::fill(&element.get()?, &points));
    let scene = move || _ = (sample.get(), period.get());
    canvas::keep_painted(plane, Box::new(scene), Callback::new(paint));

    // The corners of the line of means, as shares of the plane.
    let means = move || -> Vec<(f64, f64)> {
        let (boards, length, heights) = (boards(), length(), heights.get());
        let slices = SLICES.min(boards.len() / 4).max(1);
        let means = explorer
            .with_values(|study| fold::means(study.sequence().all(), boards, length, slices));
        let corner = |(phase, mean)| (Canvas::share_of_phase(phase), heights.share_of(mean));
        means.into_iter().map(corner).collect()
    };
    let line = move || {
        means().into_iter().fold(String::new(), |mut points, (x, y)| {
            _ = write!(points, "{},{} ", (1e3 * x) as i32, (1e3 * (1.0 - y)) as i32);
            points
        })
    };
    let caption = move || {
        let period = period.get().map(period_text).unwrap_or_default();
        FOLD_OF.with([&stretch(explorer.numbering.get(), boards()), &period])
    };
    let draw = Callback::new(move |picture: Picture| {
        picture.points(&points)?;
        picture.line(&means());
        let (game, stretch) =
            (game_name(explorer.game.get()), stretch(explorer.numbering.get(), boards()));
        let title = FOLD_TITLE.with([&game, &stretch, &period_text(period.get()?)]);
        picture.frame(
            &title,
            (PHASE_AXIS.get(), phases()),
            (VALUE_AXIS.get(), axis::values(heights.get())),
        );
        Some(format!("fold-{}-{}", boards().start, boards().end - 1))
    });
    view! {
        <figure class="folded">
            <figcaption class="note">{caption}</figcaption>
            <p class="note axis-title">"↑ " {VALUE_AXIS}</p>
            <div class="plane" node_ref=plane>
                <canvas node_ref=element data-testid="fold-plot" aria-hidden="true"></canvas>
                <svg aria-hidden="true" viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <polyline points=line />
                </svg>
                <Axis class="across" ticks=phases() />
                <Axis class="up" ticks=move || axis::values(heights.get()) />
            </div>
            <p class="note axis-title end">{PHASE_AXIS} " →"</p>
            <SavePicture explorer hook="save-fold" draw />
        </figure>
        <Tuning explorer period />
    }
}

fn phases() -> Vec<Tick> {
    let tick = |(label, quarters): (&str, u8)| Tick {
        share: Canvas::share_of_phase(f64::from(quarters) / 4.0),
        label: label.into(),
    };
    ["0", "¼", "½", "¾", "1"].into_iter().zip(0..).map(tick).collect()
}

/// Typing a period, and tuning it.
#[component]
fn Tuning(explorer: Explorer, period: Memo<Option<Period>>) -> impl IntoView {
    let model = explorer.model;
    let fold = Memo::new(move |_| model.read().study().fold());
    let set_fold = move |fold| explorer.update(|model| model.study_mut().set_fold(fold));
    let submit = move || {
        let decimal = DECIMAL_MARK.get().chars().next().unwrap_or('.');
        explorer.update(|model| model.study_mut().submit_period_with(decimal));
    };
    let tune = move |event| {
        // A period that is typed and not yet folded at is the one to tune.
        submit();
        let fine = event_target_value(&event).parse().unwrap_or(0);
        set_fold(Fold { chosen: fold.get().chosen.or(period.get()), fine });
    };
    let typed = Memo::new(move |_| model.read().study().typed_period().cloned());
    let text = move || match typed.get() {
        Some(typed) => typed.text,
        None => period.get().map(period_text).unwrap_or_default(),
    };
    let message = move || {
        let refused = typed.get().filter(|typed| typed.fault.is_some());
        refused.map(|typed| NOT_A_PERIOD.with([&excerpt(&typed.text)])).unwrap_or_default()
    };
    let readings = Memo::new(move |_| model.read().study().two_readings().cloned());
    let both = move || {
        let Some(TwoReadings { text, taken, other }) = readings.get() else { return String::new() };
        TWO_READINGS.with([&excerpt(&text), &period_text(taken), &period_text(other)])
    };
    let other = move || readings.read().as_ref().map(|readings| readings.other);
    view! {
        <div class="row tuning no-print">
            <TextForm
                label=FOLD_AT
                button=FOLD
                hooks=["fold-input", "fold"]
                text
                on_input=move |text| model.write().study_mut().type_period(text)
                on_submit=submit
                message
            />
            <Field label=FINE_TUNING>
                <input type="range" min=-FINE_STEPS max=FINE_STEPS data-testid="fold-fine" prop:value=move || fold.get().fine on:input=tune />
            </Field>
            <Button
                label=RESET
                hook="fold-reset"
                disabled=move || fold.get().chosen.is_none()
                on_click=move || set_fold(Fold::default())
            />
            <div class="readings">
                <Spoken class="note" hook="fold-readings" text=both />
                <Only when=move || other().is_some()>
                    <Button
                        label=move || FOLD_AT_OTHER.with([&other().map(period_text).unwrap_or_default()])
                        hook="fold-other"
                        class="link"
                        on_click=move || set_fold(other().map(Fold::at).unwrap_or_default())
                    />
                </Only>
            </div>
        </div>
    }
}
