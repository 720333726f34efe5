//! Moving through the plot by mouse, touch and keys.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use web_sys::Element;

use super::Explorer;
use super::viewport::Viewport;

#[derive(Clone, Copy)]
pub struct Gestures {
    explorer: Explorer,
    pub view: RwSignal<Viewport>,
    /// The board that is read out.
    pub cursor: RwSignal<Option<usize>>,
    /// Each pointer that is down, and where across the plot it was last.
    pointers: StoredValue<Vec<(i32, f64)>>,
}

impl Gestures {
    pub fn new(explorer: Explorer) -> Self {
        let view = RwSignal::new(Viewport::whole(untrack(|| explorer.upto())));
        Self { explorer, view, cursor: RwSignal::new(None), pointers: StoredValue::default() }
    }

    /// The value at the top edge: a little above the largest up to the right edge.
    pub fn top(self) -> f64 {
        let (sequence, right) = (self.explorer.sequence.read(), self.view.get().board_at(1.0));
        let largest = sequence.summary.records.iter().rfind(|record| record.board as f64 <= right);
        largest.map_or(0.0, |record| f64::from(record.value)) * 1.05 + 1.0
    }

    pub fn reset(self) {
        self.view.set(Viewport::whole(self.explorer.upto()));
    }

    pub fn pan(self, share: f64) {
        self.view.set(self.view.get().panned(share));
    }

    pub fn zoom(self, factor: f64) {
        let view = self.view.get();
        let about = self
            .cursor
            .get()
            .map(|board| view.share_of(board))
            .filter(|share| (0.0..1.0).contains(share));
        self.view.set(view.zoomed(factor, about.unwrap_or(0.5)));
    }

    pub fn wheel(self, event: WheelEvent) {
        let (view, pixels) = (self.view.get(), if event.delta_mode() == 0 { 1.0 } else { 30.0 });
        let stretch = 1.0 + (event.delta_y().abs() * pixels / 300.0).min(1.0);
        let factor = if event.delta_y() < 0.0 { 1.0 / stretch } else { stretch };
        let next = view.zoomed(factor, place(&event).0).panned(event.delta_x() * pixels / 1e3);
        // With nowhere further to go, the wheel scrolls the page.
        if next != view {
            event.prevent_default();
            self.view.set(next);
        }
    }

    pub fn down(self, event: PointerEvent) {
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        self.pointers.write_value().push((event.pointer_id(), place(&event).0));
        self.point(place(&event));
    }

    pub fn up(self, event: PointerEvent) {
        self.pointers.write_value().retain(|pointer| pointer.0 != event.pointer_id());
    }

    pub fn moved(self, event: PointerEvent) {
        let (x, mut pointers) = (place(&event).0, self.pointers.write_value());
        let Some(i) = pointers.iter().position(|pointer| pointer.0 == event.pointer_id()) else {
            return self.point(place(&event));
        };
        let before = std::mem::replace(&mut pointers[i].1, x);
        match pointers.iter().find(|pointer| pointer.0 != event.pointer_id()) {
            // A pinch: the other finger holds its board in place.
            Some(&(_, anchor)) => {
                let apart = |x: f64| (x - anchor).abs().max(0.05);
                self.view.set(self.view.get().zoomed(apart(before) / apart(x), anchor));
            }
            None => self.pan(before - x),
        }
    }

    pub fn key(self, event: KeyboardEvent) {
        let (key, step) = (event.key(), event.shift_key());
        match key.as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" | "ArrowRight" if step => {
                self.step(if key == "ArrowLeft" { -1 } else { 1 })
            }
            "ArrowLeft" | "ArrowRight" => {
                self.pan(if key == "ArrowLeft" { -0.1 } else { 0.1 });
                self.cursor.set(None);
                self.step(0);
            }
            "+" | "=" | "ArrowUp" => self.zoom(0.5),
            "-" | "ArrowDown" => self.zoom(2.0),
            "0" | "Home" => self.reset(),
            _ => return,
        }
        event.prevent_default();
    }

    /// Reads out a neighbouring board, starting from the middle, and keeps it in view.
    fn step(self, by: isize) {
        let view = self.view.get();
        let board =
            self.cursor.get().unwrap_or(view.board_at(0.5) as usize).saturating_add_signed(by);
        let board = board.min(self.explorer.sequence.read().done()).max(1);
        self.cursor.set(Some(board));
        if !(0.0..1.0).contains(&view.share_of(board)) {
            self.pan(view.share_of(board) - 0.5);
        }
    }

    /// Reads out the point nearest in height, of those just beside the pointer.
    fn point(self, (x, y): (f64, f64)) {
        let (view, value, sequence) =
            (self.view.get(), (y * self.top()) as u16, self.explorer.sequence.read());
        let edge = |share: f64| (view.board_at(share) + 0.5) as usize;
        let near = edge(x - 0.002).max(1)..=edge(x + 0.002).min(sequence.done());
        self.cursor.set(near.min_by_key(|&board| sequence.all[board].abs_diff(value)));
    }
}

/// Where an event is, in shares of the plot from its bottom left corner.
fn place(event: &MouseEvent) -> (f64, f64) {
    let plot = event_target::<Element>(event).get_bounding_client_rect();
    (
        (f64::from(event.client_x()) - plot.left()) / plot.width(),
        (plot.bottom() - f64::from(event.client_y())) / plot.height(),
    )
}
