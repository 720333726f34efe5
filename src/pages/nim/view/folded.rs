//! The values folded at a period, so that a beat shows as a wave.

use std::fmt::Write as _;

use leptos::html;
use leptos::prelude::*;

use super::axis::{self, Axis, Tick};
use super::picture::{Picture, SavePicture};
use super::text::*;
use super::{Explorer, canvas};
use crate::pages::nim::model::fold::{self, Period};
use crate::pages::nim::model::raster::Canvas;
use crate::pages::nim::model::{Heights, Sample};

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
    }
}

fn phases() -> Vec<Tick> {
    let tick = |(label, quarters): (&str, u8)| Tick {
        share: Canvas::share_of_phase(f64::from(quarters) / 4.0),
        label: label.into(),
    };
    ["0", "¼", "½", "¾", "1"].into_iter().zip(0..).map(tick).collect()
}
