//! The values folded at a period, so that a beat shows as a wave.

use std::fmt::Write as _;

use leptos::html;
use leptos::prelude::*;

use super::axis::{self, Axis, Tick};
use super::beat::Sample;
use super::text::*;
use super::{Explorer, canvas};
use crate::model::explorer::fold::{self, FINE_STEPS, Fold, Period};
use crate::model::explorer::raster::Canvas;
use crate::model::explorer::{Explorer as Model, Heights};
use crate::ui::components::{Button, Field, TextForm};
use crate::ui::text::problem::{NOT_A_PERIOD, excerpt};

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
    let paint = move |()| {
        let (model, (boards, length)) = (model.read_untracked(), untrack(|| (boards(), length())));
        if let Some(element) = element.get_untracked() {
            let values = model.study().sequence().all();
            canvas::fill(&element, &|canvas| {
                canvas.fold(values, boards.clone(), length, heights.get_untracked())
            });
        }
    };
    let scene = move || _ = (sample.get(), period.get());
    canvas::keep_painted(plane, Box::new(scene), Callback::new(paint));

    let means = move || {
        let (boards, length, heights) = (boards(), length(), heights.get());
        let slices = SLICES.min(boards.len() / 4).max(1);
        let means =
            fold::means(model.read_untracked().study().sequence().all(), boards, length, slices);
        means.into_iter().fold(String::new(), |mut points, (phase, mean)| {
            let (x, y) = (Canvas::share_of_phase(phase), 1.0 - heights.share_of(mean));
            _ = write!(points, "{},{} ", (1e3 * x) as i32, (1e3 * y) as i32);
            points
        })
    };
    let phases = ["0", "¼", "½", "¾", "1"].into_iter().zip(0..).map(|(label, quarters)| Tick {
        share: Canvas::share_of_phase(f64::from(quarters) / 4.0),
        label: label.into(),
    });
    let phases: Vec<_> = phases.collect();
    let caption = move || {
        let period = period.get().map(period_text).unwrap_or_default();
        FOLD_OF.with([&stretch(explorer.numbering.get(), boards()), &period])
    };

    let fold = Memo::new(move |_| model.read().study().fold());
    let set_fold = move |fold| explorer.update(|model| model.study_mut().set_fold(fold));
    let tune = move |event| {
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
    view! {
        <figure class="folded">
            <figcaption class="note">{caption}</figcaption>
            <div class="plane" node_ref=plane>
                <canvas node_ref=element data-testid="fold-plot" aria-hidden="true"></canvas>
                <svg aria-hidden="true" viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <polyline points=means />
                </svg>
                <Axis class="across" ticks=phases />
                <Axis class="up" ticks=move || axis::values(heights.get()) />
            </div>
        </figure>
        <div class="row tuning no-print">
            <TextForm
                label=FOLD_AT
                button=FOLD
                hooks=["fold-input", "fold"]
                text
                on_input=move |text| model.write().study_mut().type_period(text)
                on_submit=move |()| explorer.update(|model: &mut Model| model.study_mut().submit_period())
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
        </div>
    }
}
