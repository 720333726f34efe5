//! The scatter plot of every board and its value.

use engine::nim::octal::Cycle;
use leptos::html;
use leptos::prelude::*;

use super::axis::{self, Axis, ten_thousandths};
use super::gestures::Gestures;
use super::picture::{self, Picture, SavePicture};
use super::text::*;
use super::{Explorer, canvas};
use crate::pages::nim::model::{Explorer as Model, Viewport};
use crate::platform::time;
use crate::shared::view::{Button, Spoken};
use crate::text::grouped;

/// While values arrive, the plot rests after painting for at least this long, and for nine times as
/// long as that took. So it leaves the cores to the solver.
const REST_MS: f64 = 250.0;
/// A period is shaded if it takes at least this share of the width.
const THINNEST_BAND: f64 = 0.008;

#[component]
pub fn Plot(explorer: Explorer) -> impl IntoView {
    let Explorer { model, numbering, .. } = explorer;
    let (plane, element) = (NodeRef::<html::Div>::new(), explorer.plot);
    let gestures = Gestures::new(explorer);
    let viewport = Memo::new(move |_| model.read().study().viewport());
    let heights = Memo::new(move |_| model.read().study().heights());
    let is_growing = Memo::new(move |_| model.read().study().is_view_growing());

    let split = Memo::new(move |_| explorer.with_values(|study| study.sequence().rare().0));
    // A run changes nothing in a view that lies behind it.
    let scene = Memo::new(move |_| {
        let boards = model.read().study().in_view();
        (
            explorer.game.get(),
            boards,
            viewport.get().left,
            viewport.get().span,
            split.get(),
            is_growing.get(),
        )
    });
    let not_before = StoredValue::new(0.0);
    let paint = move |()| {
        let is_growing = is_growing.get_untracked();
        let began = time::now();
        let is_due = !is_growing || began >= not_before.get_value();
        if let Some(element) = element.get_untracked().filter(|_| is_due) {
            canvas::fill(&element, &|canvas| canvas.plot(model.read_untracked().study()));
            let rest = REST_MS.max(9.0 * (time::now() - began));
            not_before.set_value(if is_growing { time::now() + rest } else { 0.0 });
        }
    };
    let width =
        canvas::keep_painted(plane, Box::new(move || _ = scene.get()), Callback::new(paint));

    let boards =
        move || axis::boards(viewport.get(), numbering.get().shift(), width.get().unwrap_or(250.0));
    let bands = Memo::new(move |_| Bands::of(explorer.proved()?, viewport.get()));
    let marked = Memo::new(move |_| model.read().study().marked());
    let readout = move || {
        let in_view = marked.get().filter(|&board| viewport.get().share_of(board).is_some());
        let point = gestures.pointed.get().or(in_view).and_then(|board| {
            Some((
                board,
                explorer.with_values(|study| study.sequence().values().get(board).copied())?,
            ))
        });
        match (point, bands.get()) {
            (Some((board, value)), _) => reading(numbering.get(), board as u64, value),
            (None, Some(bands)) => PERIOD_BANDS.with([&grouped(&bands.period)]),
            (None, None) => POINT_AT.get(),
        }
    };
    let draw = Callback::new(move |picture| draw(&picture, &model.read(), bands.get()));
    view! {
        <p class="note legend">
            <span>"↑ " {VALUE_AXIS}</span>
            <span class="common">{COMMON}</span>
            <span class="rare">{RARE}</span>
        </p>
        <div class="plane" node_ref=plane>
            <div
                class="bands"
                data-testid="nim-bands"
                hidden=move || bands.get().is_none()
                style=("--x", move || ten_thousandths(bands.get().unwrap_or_default().start))
                style=("--length", move || ten_thousandths(100.0 * bands.get().unwrap_or_default().length))
            ></div>
            <canvas
                node_ref=element
                role="application"
                tabindex="0"
                data-testid="nim-plot"
                data-from=move || viewport.get().left as usize
                data-to=move || viewport.get().right() as usize
                aria-label=move || plot_title(explorer.game.get(), numbering.get())
                aria-describedby="plot-how"
                on:wheel=move |event| gestures.wheel(event)
                on:pointerdown=move |event| gestures.down(event)
                on:pointermove=move |event| gestures.moved(event)
                on:pointerup=move |event| gestures.up(event)
                on:pointercancel=move |event| gestures.up(event)
                on:pointerleave=move |event| gestures.leave(event)
                on:touchstart=move |event| gestures.touch(&event)
                on:touchmove=move |event| gestures.touch(&event)
                on:keydown=move |event| gestures.key(event)
            ></canvas>
            <Axis class="across" ticks=Memo::new(move |_| boards()) />
            <Axis class="up" ticks=move || axis::values(heights.get()) />
            <Ring explorer class="ring" hook="nim-pointed" board=gestures.pointed />
            <Ring explorer class="ring marked" hook="nim-mark" board=marked />
        </div>
        <div class="under-plot">
            <Spoken class="plot-readout" hook="nim-readout" text=readout />
            <p class="note">{move || board_axis(numbering.get())} " →"</p>
        </div>
        <div class="row tools no-print">
            <Button label=ZOOM_IN symbol="+" hook="zoom-in" on_click=move || gestures.zoom(0.5, None) />
            <Button label=ZOOM_OUT symbol="−" hook="zoom-out" on_click=move || gestures.zoom(2.0, None) />
            <Button label=PAN_LEFT symbol="←" on_click=move || gestures.pan(-0.25) />
            <Button label=PAN_RIGHT symbol="→" on_click=move || gestures.pan(0.25) />
            <Button label=WHOLE hook="zoom-reset" on_click=move || gestures.show_all() />
            <p class="note" id="plot-how">{PLOT_HOW}</p>
            <SavePicture explorer hook="save-plot" draw />
        </div>
    }
}

/// The shading of every other period.
#[derive(Clone, Copy, Default, PartialEq)]
struct Bands {
    /// Where the first starts, and how long each is, as shares of the width.
    start: f64,
    length: f64,
    period: usize,
}

impl Bands {
    fn of(Cycle { start, period }: Cycle, view: Viewport) -> Option<Self> {
        let (start, length) = ((start as f64 - view.left) / view.span, period as f64 / view.span);
        let start = if start < 0.0 { start % (2.0 * length) } else { start };
        (length > THINNEST_BAND && start < 1.0).then_some(Self { start, length, period })
    }
}

fn draw(picture: &Picture, model: &Model, bands: Option<Bands>) -> Option<String> {
    let (study, numbering) = (model.study(), model.numbering());
    picture.points(&|canvas| canvas.plot(study))?;
    if let Some((x, y)) = study.marked().and_then(|board| study.place_of(board)) {
        picture.behind("--lettering", x, 1.0 / picture::WIDTH, 0.0, y);
    }
    if let Some(Bands { start, length, period }) = bands {
        let starts = (0..).map(|band| start + 2.0 * length * f64::from(band));
        for from in starts.take_while(|&from| from < 1.0) {
            let (from, to) = (from.max(0.0), (from + length).clamp(0.0, 1.0));
            picture.behind("--wash", from, to - from, 0.0, 1.0);
        }
        picture.label("--lettering", &PERIOD_BANDS.with([&grouped(&period)]), "center", 0.5, 1.0);
    }
    picture.label("--common", &format!("● {}", COMMON.get()), "right", 0.91, 1.0);
    picture.label("--rare", &format!("◆ {}", RARE.get()), "right", 1.0, 1.0);
    picture.frame(
        &plot_title(study.game(), numbering),
        (board_axis(numbering), axis::boards(study.viewport(), numbering.shift(), picture::WIDTH)),
        (VALUE_AXIS.get(), axis::values(study.heights())),
    );
    Some(format!("{}-{}", study.in_view().start, study.in_view().end - 1))
}

/// A ring round the point of `board`, while that is in view.
#[component]
fn Ring(
    explorer: Explorer,
    class: &'static str,
    hook: &'static str,
    #[prop(into)] board: Signal<Option<usize>>,
) -> impl IntoView {
    let place = Memo::new(move |_| explorer.model.read().study().place_of(board.get()?));
    let share = move || place.get().unwrap_or_default();
    view! {
        <span
            class=class
            data-testid=hook
            hidden=move || place.get().is_none()
            style=("--x", move || ten_thousandths(share().0))
            style=("--y", move || ten_thousandths(share().1))
        ></span>
    }
}
