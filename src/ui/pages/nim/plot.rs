//! The scatter plot of every board and its value.

use leptos::html;
use leptos::prelude::*;

use super::axis::{self, Axis, ten_thousandths};
use super::gestures::Gestures;
use super::text::*;
use super::{Explorer, canvas, picture};
use crate::ui::components::{Alert, Button, Spoken};
use crate::ui::platform::time;

/// While values arrive, the plot rests after painting for at least this long, and for nine times as
/// long as that took. So it leaves the cores to the solver.
const REST_MS: f64 = 250.0;
/// A period is shaded if it takes at least this share of the width.
const THINNEST_BAND: f64 = 0.008;

#[component]
pub fn Plot(explorer: Explorer) -> impl IntoView {
    let Explorer { model, numbering, .. } = explorer;
    let (plane, element) = (NodeRef::<html::Div>::new(), NodeRef::<html::Canvas>::new());
    let gestures = Gestures::new(explorer);
    let viewport = Memo::new(move |_| model.read().study().viewport());
    let heights = Memo::new(move |_| model.read().study().heights());
    let is_growing = Memo::new(move |_| model.read().study().settled_view().is_none());

    let split = Memo::new(move |_| explorer.with_values(|study| study.sequence().rare().split));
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
    // Where a proved period starts and how long it is, as shares of the width, and in boards.
    let bands = Memo::new(move |_| {
        let ((start, period), view) = (explorer.proved()?, viewport.get());
        let (start, length) = ((start as f64 - view.left) / view.span, period as f64 / view.span);
        let start = if start < 0.0 { start % (2.0 * length) } else { start };
        (length > THINNEST_BAND).then_some((start, length, period))
    });
    let readout = move || {
        let board = gestures.pointed.get();
        let value = board.and_then(|board| {
            explorer.with_values(|study| study.sequence().values().get(board).copied())
        });
        match board.zip(value) {
            Some((board, value)) => reading(numbering.get(), board, value),
            None => match bands.get() {
                Some((_, _, period)) => PERIOD_BANDS.with([&period]),
                None => POINT_AT.get(),
            },
        }
    };
    let (unsaved, set_unsaved) = signal(false);
    let save = move || {
        let report = move |saved: bool| _ = set_unsaved.try_set(!saved);
        if element
            .get()
            .and_then(|element| picture::save(&model.read(), &element, report))
            .is_none()
        {
            report(false);
        }
    };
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
                style=("--x", move || ten_thousandths(bands.get().unwrap_or_default().0))
                style=("--length", move || ten_thousandths(100.0 * bands.get().unwrap_or_default().1))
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
                on:keydown=move |event| gestures.key(event)
            ></canvas>
            <Axis class="across" ticks=Memo::new(move |_| boards()) />
            <Axis class="up" ticks=move || axis::values(heights.get()) />
            <Ring explorer class="ring" hook="nim-pointed" board=gestures.pointed />
            <Ring explorer class="ring marked" hook="nim-mark" board=Memo::new(move |_| model.read().study().marked()) />
        </div>
        <div class="under-plot">
            <Spoken class="readout" hook="nim-readout" text=readout />
            <p class="note">{move || board_axis(numbering.get())} " →"</p>
        </div>
        <div class="row tools no-print">
            <Button label=ZOOM_IN symbol="+" hook="zoom-in" on_click=move || gestures.zoom(0.5, None) />
            <Button label=ZOOM_OUT symbol="−" hook="zoom-out" on_click=move || gestures.zoom(2.0, None) />
            <Button label=PAN_LEFT symbol="←" on_click=move || gestures.pan(-0.25) />
            <Button label=PAN_RIGHT symbol="→" on_click=move || gestures.pan(0.25) />
            <Button label=WHOLE hook="zoom-reset" on_click=move || gestures.show_all() />
            <p class="note" id="plot-how">{PLOT_HOW}</p>
            <Button label=SAVE_PICTURE hook="save-plot" class="link" on_click=save />
        </div>
        <Alert message=move || if unsaved.get() { NOT_SAVED.get() } else { String::new() } />
    }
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
