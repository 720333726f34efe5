//! A row of squares. It knows no rules: it gets cells to draw, and reports the one picked.

mod cell;
mod painter;
mod tile;
mod values;

use leptos::ev::{FocusEvent, KeyboardEvent, PointerEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

pub use cell::{Agent, Picture};

use super::browser;
use super::live::{Handler, Live, effect, on};
use crate::game::Square;
use painter::Painter;

/// The squares in one block, which the browser skips while it is out of view. Every number of
/// columns in `board.css` divides it, so blocks end where rows do.
const BLOCK: usize = 140;

/// Whether a move on a board of `size` needs its whole frame, so that what is not seen has to wait.
pub fn is_long(size: usize) -> bool {
    size > BLOCK
}

/// A board to play on, or without `pick` a small one to look at.
#[component]
pub fn Board(
    picture: Live<Picture>,
    #[prop(optional)] pick: Option<Handler<Square>>,
    #[prop(default = "figure")] hook: &'static str,
) -> AnyView {
    let playable = pick.is_some();
    let node = NodeRef::<leptos::html::Div>::new();
    let painter = StoredValue::new_local(Painter::new(playable));
    let catch_up =
        move || node.get().iter().for_each(|board| painter.write_value().catch_up(board));
    browser::listen(window().into(), "resize", Box::new(catch_up));
    effect(move || {
        if let Some(board) = node.get() {
            painter.write_value().paint(&board, picture());
            browser::after_paint(Box::new(catch_up));
        }
    });

    // Painting can remove the focused square, and the event for that finds the painter busy.
    let point_at = move |square| {
        painter.try_write_value().into_iter().for_each(|mut painter| painter.preview(square))
    };
    let click = move |event: leptos::ev::MouseEvent| {
        if let (Some(pick), Some(square)) = (&pick, square_of(&event)) {
            painter.write_value().set_tab_stop(square);
            pick.run(square);
        }
    };
    let key = move |event: KeyboardEvent| {
        let next = square_of(&event).and_then(|from| painter.read_value().step(from, &event));
        if let Some((square, element)) = next {
            event.prevent_default();
            painter.write_value().set_tab_stop(square);
            _ = element.unchecked_ref::<HtmlElement>().focus();
        }
    };
    view! {
        <div
            node_ref=node
            class=if playable { "board" } else { "board small" }
            role=if playable { "group" } else { "img" }
            tabindex=if playable { "-1" } else { "0" }
            data-testid=hook
            on:click=on(click)
            on:keydown=on(key)
            on:scroll=on(move |_| catch_up())
            on:pointerover=on(move |event: PointerEvent| point_at(square_of(&event).filter(|_| event.pointer_type() != "touch")))
            on:pointerleave=on(move |_| point_at(None))
            on:focusin=on(move |event: FocusEvent| point_at(square_of(&event)))
            on:focusout=on(move |_| point_at(None))
        ></div>
    }
    .into_any()
}

fn square_of(event: &Event) -> Option<Square> {
    browser::number_in(event, "data-square")
}
