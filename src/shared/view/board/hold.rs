//! A finger that rests on the board points instead of playing, and then slides instead of scrolling.

use std::time::Duration;

use leptos::prelude::*;
use web_sys::{Event, PointerEvent};

use super::{Pointing, square_of};
use crate::platform::time::Timer;

/// Longer than a slow tap, and shorter than the system's own long press.
const HOLD: Duration = Duration::from_millis(350);
/// How far, in pixels, a resting finger may wander.
const SLOP: i32 = 10;

#[derive(Clone, Copy)]
enum Finger {
    Away,
    /// It came down here, and will be holding unless the wait is called off.
    Resting(i32, i32),
    Holding,
    /// It has held and let go. Any click that follows is no move.
    Lifted,
}

/// The finger on one board.
#[derive(Clone, Copy)]
pub struct Hold {
    finger: StoredValue<Finger>,
    wait: StoredValue<Option<Timer>, LocalStorage>,
    pointing: Pointing,
}

impl Hold {
    pub fn new(pointing: Pointing) -> Self {
        Self {
            finger: StoredValue::new(Finger::Away),
            wait: StoredValue::new_local(None),
            pointing,
        }
    }

    /// A pointer comes down. Where the board has nothing to explain, a long tap stays a tap.
    pub fn press(self, event: PointerEvent, explains: bool) {
        self.lift();
        self.finger.set_value(Finger::Away);
        if explains && event.pointer_type() == "touch" && event.is_primary() {
            let (x, y) = (event.client_x(), event.client_y());
            let start = move || {
                self.finger.set_value(Finger::Holding);
                self.point_at(x, y);
            };
            self.wait.set_value(Some(Timer::after(HOLD, start)));
            self.finger.set_value(Finger::Resting(x, y));
        }
    }

    pub fn slide(self, event: PointerEvent) {
        let (x, y) = (event.client_x(), event.client_y());
        match self.finger() {
            Finger::Holding => self.point_at(x, y),
            Finger::Resting(x0, y0) if (x - x0).abs().max((y - y0).abs()) > SLOP => self.lift(),
            _ => {}
        }
    }

    pub fn lift(self) {
        match self.finger() {
            Finger::Resting(..) => {
                self.wait.set_value(None);
                self.finger.set_value(Finger::Away);
            }
            Finger::Holding => {
                self.pointing.point(None);
                self.finger.set_value(Finger::Lifted);
            }
            Finger::Away | Finger::Lifted => {}
        }
    }

    /// Whether the touch that is going on, or has just ended, is a hold.
    pub fn has_held(self) -> bool {
        matches!(self.finger(), Finger::Holding | Finger::Lifted)
    }

    /// Keeps the browser from making a scroll, a menu or a click of a hold.
    pub fn claim(self, event: &Event) {
        if self.has_held() && event.cancelable() {
            event.prevent_default();
        }
    }

    fn finger(self) -> Finger {
        self.finger.try_get_value().unwrap_or(Finger::Away)
    }

    /// Between two laps, the last square stays pointed at.
    fn point_at(self, x: i32, y: i32) {
        if let Some(element) = document().element_from_point(x as f32, y as f32)
            && let Some(square) = square_of(&element)
            && let Ok(Some(board)) = element.closest(".board")
        {
            self.pointing.hold(square, board.get_bounding_client_rect().top() as i32);
        }
    }
}
