//! A row of squares. It knows no rules: it is handed a picture, and reports the square picked.

mod label;
mod painter;
mod sight;
mod tile;

use leptos::ev::{FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Element, Event};

pub use label::describe;

use crate::model::picture::Picture;
use crate::model::winding::{Direction, Winding};
use crate::ui::components::Show;
use crate::ui::platform::{address, layout};
use crate::ui::text::common::{BOARD, BOARD_SCROLLS};
use crate::ui::text::{self, grouped};
use painter::Painter;

/// The narrowest square, in pixels, that a finger can still pick and a number still fits.
const NARROWEST: f64 = 24.0;
/// A widget has no height for laps, so it keeps the usual 14 squares in one line at 320 px.
const NARROWEST_IN_WIDGET: f64 = 22.0;
/// The most time between the halves of a double tap.
const DOUBLE_TAP_MS: f64 = 1_000.0;
/// How many squares Page Up and Page Down move.
const PAGE: usize = 140;

/// A board to play on or, without `on_pick`, a lower one to look at.
#[component]
pub fn Board(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(optional, into)] on_pick: Option<Callback<usize>>,
    #[prop(default = "figure")] hook: &'static str,
) -> impl IntoView {
    let playable = on_pick.is_some();
    let (frame, board) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let picture = Memo::new(move |_| picture.get());
    let size = Memo::new(move |_| picture.read().cells.len());
    let width = layout::width_of(frame);
    let narrowest = if address::is_embedded() { NARROWEST_IN_WIDGET } else { NARROWEST };
    let winding = Memo::new(move |_| {
        let width = width.get()?;
        // Once it winds, the squares may as well be wide enough for four digits.
        Some(Winding::fit(size.get(), width, narrowest, (width / 26.0).clamp(30.0, 44.0)))
    });
    let scrolls = move || winding.get().is_some_and(sight::scrolls);

    let painter = StoredValue::new_local(Painter::new(playable));
    Effect::new(move || {
        if let (Some(board), Some(winding)) = (board.get(), winding.get()) {
            painter.write_value().paint(&board, picture.get(), winding, text::language());
        }
    });
    // Painting can move the focused square, and the event for that finds the painter busy.
    let point_at = move |square| {
        if let Some(mut painter) = painter.try_write_value() {
            painter.preview(square);
        }
    };
    let last_click = StoredValue::new(f64::MIN);
    let click = move |event: MouseEvent| {
        // A double tap that began on a button can end on the board which that brought up.
        let since = event.time_stamp() - last_click.get_value();
        last_click.set_value(event.time_stamp());
        if event.detail() > 1 && since > DOUBLE_TAP_MS {
            return;
        }
        if let (Some(on_pick), Some(square)) = (on_pick, square_of(&event)) {
            painter.write_value().set_tab_stop(square);
            on_pick.run(square);
        }
    };
    let key = move |event: KeyboardEvent| {
        if let Some(square) = winding.get().and_then(|winding| destination(&event, winding)) {
            event.prevent_default();
            let element = painter.write_value().set_tab_stop(square);
            _ = element.focus();
        }
    };
    let name = move || match playable {
        true => BOARD.with([&size.get()]),
        false => describe(size.get(), &picture.read().crosses()),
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
                data-testid=hook
                on:click=click
                on:keydown=key
                on:pointerover=move |event: PointerEvent| {
                    point_at(square_of(&event).filter(|_| event.pointer_type() != "touch"))
                }
                on:pointerleave=move |_| point_at(None)
                on:focusin=move |event: FocusEvent| point_at(square_of(&event))
                on:focusout=move |_| point_at(None)
            ></div>
            <Show when=scrolls>
                <p class="note">{move || BOARD_SCROLLS.with([&grouped(&size.get())])}</p>
            </Show>
        </div>
    }
}

fn square_of(event: &Event) -> Option<usize> {
    let tile = event_target::<Element>(event).closest("[data-square]").ok()??;
    tile.get_attribute("data-square")?.parse().ok()
}

/// Where a key takes the focus. The arrows go as the eye does, whichever way a lap runs.
fn destination(event: &KeyboardEvent, winding: Winding) -> Option<usize> {
    let from = square_of(event).filter(|_| !event.alt_key() && !event.meta_key())?;
    let step = |direction| winding.step(from, direction).unwrap_or(from);
    Some(match event.key().as_str() {
        "ArrowLeft" => step(Direction::Left),
        "ArrowRight" => step(Direction::Right),
        "ArrowUp" => step(Direction::Up),
        "ArrowDown" => step(Direction::Down),
        "PageUp" => from.saturating_sub(PAGE).max(1),
        "PageDown" => winding.size.min(from + PAGE),
        "Home" => 1,
        "End" => winding.size,
        _ => return None,
    })
}
