//! A row of squares. It knows no rules: it is handed a picture, and reports the square picked.
//!
//! A page shapes it from its own styles: see the head of `style/components/board/layout.css`.

mod hold;
mod keys;
mod label;
mod painter;
mod pointing;
mod sight;
mod tile;

use leptos::ev::{FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Element;

pub use label::{describe, with_marks};
pub use pointing::Pointing;

use engine::game::Square;

use super::Spoken;
use crate::platform::layout;
use crate::shared::browser::address;
use crate::shared::model::picture::{Picture, Pointed};
use crate::shared::model::winding::Winding;
use crate::shared::text::common::{BOARD, BOARD_SCROLLS, TAP_AGAIN};
use crate::text::{self, grouped};
use hold::Hold;
use painter::Painter;

/// The narrowest square, in pixels, that a finger can still pick and a number still fits.
const NARROWEST: f64 = 24.0;
/// A widget has no height for laps, so it keeps the usual 14 squares in one line at 320 px.
const NARROWEST_IN_WIDGET: f64 = 22.0;
/// On a narrower square a finger may slip.
const SURE_UNDER_A_FINGER: f64 = 44.0;
/// The most time between the halves of a double tap.
const DOUBLE_TAP_MS: f64 = 1_000.0;

/// A board to play on or, without `on_pick`, a lower one to look at.
#[component]
pub fn Board(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(optional, into)] on_pick: Option<Callback<usize>>,
    #[prop(optional)] pointing: Pointing,
    /// Whether it stays one line, and so keeps its height, however narrow its squares get.
    #[prop(optional)]
    straight: bool,
    /// Whether a finger's first tap on a narrow square only shows the move, and a second makes it.
    #[prop(optional)]
    confirms: bool,
    #[prop(default = "figure")] hook: &'static str,
) -> impl IntoView {
    let playable = on_pick.is_some();
    let (frame, board) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let picture = Memo::new(move |_| picture.get());
    let size = Memo::new(move |_| picture.read().cells.len());
    let width = layout::width_of(frame);
    let winding = Memo::new(move |_| Some(fit(size.get(), width.get()?, playable, straight)));
    let scrolls = move || winding.get().is_some_and(sight::scrolls);
    let square_width = move || Some(width.get()? / winding.get()?.columns as f64);
    // What a first tap chose holds for the picture that it was made on.
    let tapped = RwSignal::new(None::<(Square, Picture)>);
    let pending =
        move || tapped.read().as_ref().filter(|it| it.1 == *picture.read()).map(|it| it.0);

    let painter = StoredValue::new_local(Painter::new(playable));
    Effect::new(move || {
        if let (picture, Some(board), Some(winding)) = (picture.get(), board.get(), winding.get()) {
            painter.write_value().paint(&board, picture, winding, text::language());
        }
    });
    Effect::new(move || painter.write_value().preview(pointing.at(), pending()));

    let hold = Hold::new(pointing);
    let explains = move || picture.with(|it| it.banded || it.cells.iter().any(|cell| cell.winning));
    let point_at = move |element: Option<Element>| {
        let square = element.as_ref().and_then(square_of).filter(|_| playable || explains());
        pointing.point(square.map(Pointed::Square));
    };
    let pick = move |element: Element, by_finger: bool| {
        let (Some(on_pick), Some(square)) = (on_pick, square_of(&element)) else { return };
        painter.write_value().set_tab_stop(square);
        let may_slip = confirms && by_finger && square_width() < Some(SURE_UNDER_A_FINGER);
        if may_slip && pending() != Some(square) && picture.read().cell(square).is_open() {
            tapped.set(Some((square, picture.get())));
        } else {
            tapped.maybe_update(|tapped| tapped.take().is_some());
            on_pick.run(square);
        }
    };
    let last_click = StoredValue::new(f64::MIN);
    let click = move |event: MouseEvent| {
        // A double tap that began on a button can end on the board which that brought up.
        let since = event.time_stamp() - last_click.get_value();
        last_click.set_value(event.time_stamp());
        let by_pointer = event.detail() > 0;
        if !(event.detail() > 1 && since > DOUBLE_TAP_MS || by_pointer && hold.is_claimed()) {
            pick(event_target(&event), by_pointer && hold.is_touch());
        }
    };
    let key = move |event: KeyboardEvent| {
        if let (Some(from), Some(winding)) = (square_of(&event_target(&event)), winding.get())
            && let Some(square) = keys::destination(&event, from, winding)
        {
            event.prevent_default();
            let element = painter.write_value().set_tab_stop(square);
            _ = element.focus();
        }
    };
    let name = move || match playable {
        true => BOARD.with([&size.get()]),
        false => label::of_picture(&picture.read()),
    };
    view! {
        <div node_ref=frame class="board-frame">
            <div
                node_ref=board
                class="board"
                class:small=!playable
                class:winding=move || winding.get().is_some_and(|winding| !winding.is_straight())
                class:scrolls=scrolls
                class:shaded=move || picture.read().shaded
                class:banded=move || picture.read().banded
                class:lost=move || picture.read().lost
                role=if playable { "group" } else { "img" }
                tabindex=move || if scrolls() && !playable { "0" } else { "-1" }
                aria-label=name
                translate="no"
                data-testid=hook
                on:click=click
                on:keydown=key
                on:focusin=move |event: FocusEvent| point_at(Some(event_target(&event)))
                on:focusout=move |_| point_at(None)
                on:pointerover=move |event: PointerEvent| {
                    point_at((event.pointer_type() != "touch").then(|| event_target(&event)))
                }
                on:pointerleave=move |_| point_at(None)
                on:pointerdown=move |event| hold.press(event, explains())
                on:pointermove=move |event| hold.slide(event)
                on:pointerup=move |event| if hold.lift(&event) { pick(event_target(&event), true) }
                on:pointercancel=move |_| hold.cancel()
                on:touchmove=move |event| hold.claim(&event)
                on:touchend=move |event| hold.claim(&event)
                on:contextmenu=move |event| if hold.is_touch() { event.prevent_default() }
            ></div>
            {confirms.then(|| view! {
                <Spoken class="tap-again" hook="tap-again" text=move || pending().map(|square| TAP_AGAIN.with([&square])).unwrap_or_default() />
            })}
            <p class="note" hidden=move || !scrolls()>
                {move || if scrolls() { BOARD_SCROLLS.with([&grouped(&size.get())]) } else { String::new() }}
            </p>
        </div>
    }
}

/// How `size` squares lie in `width` pixels.
fn fit(size: usize, width: f64, playable: bool, straight: bool) -> Winding {
    let in_widget = address::is_embedded();
    let narrowest = if in_widget { NARROWEST_IN_WIDGET } else { NARROWEST };
    // Once it winds, its squares are wide enough for four digits, and a page's hero has larger ones.
    let lap = if playable && !in_widget { 20.0 } else { 26.0 };
    let roomy = (width / lap).clamp(29.0, 48.0);
    Winding::fit(size, width, if straight { 0.0 } else { narrowest }, roomy)
}

/// The square that `element` is, or is part of.
fn square_of(element: &Element) -> Option<Square> {
    element.closest(".board [data-square]").ok()??.get_attribute("data-square")?.parse().ok()
}
