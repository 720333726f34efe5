//! Moving through the plot by mouse, touch and keys.

use engine::nim::octal::Octal;
use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use web_sys::{Element, Event};

use super::Explorer;
use crate::pages::nim::model::Viewport;

/// Fingers count as at least this many CSS pixels apart, or a pinch would jump as they meet.
const CLOSEST: f64 = 16.0;

/// The game, and the board that is looked up in it.
type Setting = (Option<Octal>, Option<usize>);

#[derive(Clone, Copy)]
pub struct Gestures {
    explorer: Explorer,
    /// The board that was pointed at last, and in what setting.
    last_pointed: RwSignal<Option<(usize, Setting)>>,
    /// That board, for as long as it is in view and nothing else has been asked for.
    pub pointed: Memo<Option<usize>>,
    /// The last event of each pointer that is down.
    pointers: StoredValue<Vec<Pointer>>,
}

#[derive(Clone, Copy)]
struct Pointer {
    id: i32,
    /// Across the plot, as a share of its width.
    share: f64,
    /// On the screen, in CSS pixels.
    x: f64,
    y: f64,
}

impl Pointer {
    fn of(event: &PointerEvent) -> Self {
        let (x, y) = (event.client_x().into(), event.client_y().into());
        Self { id: event.pointer_id(), share: place(event).0, x, y }
    }

    fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y).max(CLOSEST)
    }
}

impl Gestures {
    pub fn new(explorer: Explorer) -> Self {
        let last_pointed = RwSignal::new(None);
        let pointed = Memo::new(move |_| {
            let ((board, then), model) = (last_pointed.get()?, explorer.model.read());
            let study = model.study();
            (then == (study.game(), study.marked()) && study.place_of(board).is_some())
                .then_some(board)
        });
        Self { explorer, last_pointed, pointed, pointers: StoredValue::default() }
    }

    pub fn show_all(self) {
        self.explorer.change(|study| study.zoom = None);
    }

    pub fn pan(self, share: f64) {
        self.show(self.viewport().panned(share));
    }

    pub fn zoom(self, factor: f64, about: Option<usize>) {
        self.explorer.change(|study| study.zoom_by(factor, about));
    }

    pub fn wheel(self, event: WheelEvent) {
        let (view, pixels) = (self.viewport(), if event.delta_mode() == 0 { 1.0 } else { 30.0 });
        let stretch = 1.0 + (event.delta_y().abs() * pixels / 300.0).min(1.0);
        let factor = if event.delta_y() < 0.0 { 1.0 / stretch } else { stretch };
        let next = view.zoomed(factor, place(&event).0).panned(event.delta_x() * pixels / 1e3);
        // With nowhere further to go, the wheel scrolls the page.
        if next != view {
            event.prevent_default();
            self.show(next);
        }
    }

    pub fn down(self, event: PointerEvent) {
        _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        if event.is_primary() {
            // A release can go unheard, as when a menu opens.
            self.pointers.write_value().clear();
        }
        self.pointers.write_value().push(Pointer::of(&event));
        self.point(place(&event));
    }

    pub fn up(self, event: PointerEvent) {
        self.pointers.write_value().retain(|pointer| pointer.id != event.pointer_id());
    }

    /// A finger leaves as it is lifted, and what it tapped stays to be read.
    pub fn leave(self, event: PointerEvent) {
        if event.pointer_type() == "mouse" {
            self.read_out(None);
        }
    }

    /// One finger that moves up or down scrolls the page. Two must not, or they could not pinch.
    pub fn touch(self, event: &Event) {
        if self.pointers.read_value().len() > 1 && event.cancelable() {
            event.prevent_default();
        }
    }

    pub fn moved(self, event: PointerEvent) {
        let (now, mut pointers) = (Pointer::of(&event), self.pointers.write_value());
        let held = pointers.iter().position(|pointer| pointer.id == now.id);
        let Some(i) = held.filter(|_| event.buttons() != 0) else {
            return self.point(place(&event));
        };
        let before = std::mem::replace(&mut pointers[i], now);
        match pointers.iter().find(|pointer| pointer.id != now.id) {
            // A pinch: the other finger holds its board in place.
            Some(&anchor) => {
                let factor = before.distance(anchor) / now.distance(anchor);
                self.show(self.viewport().zoomed(factor, anchor.share));
            }
            None => self.pan(before.share - now.share),
        }
    }

    pub fn key(self, event: KeyboardEvent) {
        let key = event.key();
        let direction = if key == "ArrowLeft" { -1 } else { 1 };
        match key.as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" | "ArrowRight" if event.shift_key() => self.step(direction),
            "ArrowLeft" | "ArrowRight" => {
                self.pan(0.1 * direction as f64);
                self.read_out(None);
                self.step(0);
            }
            "+" | "=" | "ArrowUp" => self.zoom(0.5, self.pointed.get()),
            "-" | "ArrowDown" => self.zoom(2.0, self.pointed.get()),
            "0" | "Home" => self.show_all(),
            _ => return,
        }
        event.prevent_default();
    }

    fn viewport(self) -> Viewport {
        self.explorer.model.read().study().viewport()
    }

    fn show(self, viewport: Viewport) {
        self.explorer.change(|study| study.set_viewport(viewport));
    }

    /// Reads out a neighbouring board, starting from the middle, and keeps it in view.
    fn step(self, by: isize) {
        let view = self.viewport();
        let board = self.pointed.get().unwrap_or(view.board_at(0.5) as usize);
        let board = board.saturating_add_signed(by).min(self.explorer.done.get()).max(1);
        self.read_out(Some(board));
        self.show(view.showing(board));
    }

    fn point(self, (x, y): (f64, f64)) {
        self.read_out(self.explorer.model.read().study().board_near(x, y));
    }

    fn read_out(self, board: Option<usize>) {
        let setting = (self.explorer.game.get(), self.explorer.model.read().study().marked());
        self.last_pointed.set(board.map(|board| (board, setting)));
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
