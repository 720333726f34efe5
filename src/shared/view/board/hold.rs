//! A finger that rests on the board points instead of playing, and then slides instead of scrolling.

use std::time::Duration;

use leptos::prelude::*;
use web_sys::{Event, PointerEvent};

use super::{Pointing, square_of};
use crate::platform::time::Timer;

/// After this many milliseconds a phone may take a tap for a long press, and send no click.
const SLOW_TAP_MS: f64 = 300.0;
/// Longer than a slow tap.
const HOLD: Duration = Duration::from_millis(550);
/// How far, in pixels, a resting finger may wander.
const SLOP: i32 = 10;

#[derive(Clone, Copy, PartialEq)]
enum Finger {
    /// The last pointer was no finger.
    Absent,
    /// It came down here and then, and will be holding unless the wait is called off.
    Resting(i32, i32, f64),
    Holding,
    /// It has tapped or scrolled, which is left to the browser.
    Passed,
    /// It has held, or tapped slowly. Any click that follows is no move.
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
        let (finger, wait) = (StoredValue::new(Finger::Absent), StoredValue::new_local(None));
        Self { finger, wait, pointing }
    }

    /// A pointer comes down. Where the board has nothing to explain, a long tap stays a tap.
    pub fn press(self, event: PointerEvent, explains: bool) {
        self.cancel();
        let (x, y) = (event.client_x(), event.client_y());
        if event.pointer_type() != "touch" {
            self.finger.set_value(Finger::Absent);
        } else if event.is_primary() {
            let start = move || {
                self.finger.set_value(Finger::Holding);
                self.point_at(x, y);
            };
            self.wait.set_value(explains.then(|| Timer::after(HOLD, start)));
            self.finger.set_value(Finger::Resting(x, y, event.time_stamp()));
        }
    }

    pub fn slide(self, event: PointerEvent) {
        let (x, y) = (event.client_x(), event.client_y());
        match self.finger() {
            Finger::Holding => self.point_at(x, y),
            Finger::Resting(x0, y0, _) if (x - x0).abs().max((y - y0).abs()) > SLOP => {
                self.cancel()
            }
            _ => {}
        }
    }

    /// The finger lets go. Returns whether that was a slow tap, which the board has to answer.
    pub fn lift(self, event: &PointerEvent) -> bool {
        let is_slow = matches!(self.finger(), Finger::Resting(.., since) if event.time_stamp() - since > SLOW_TAP_MS);
        self.cancel();
        if is_slow {
            self.finger.set_value(Finger::Lifted);
        }
        is_slow
    }

    pub fn cancel(self) {
        match self.finger() {
            Finger::Resting(..) => {
                self.wait.set_value(None);
                self.finger.set_value(Finger::Passed);
            }
            Finger::Holding => {
                self.pointing.point(None);
                self.finger.set_value(Finger::Lifted);
            }
            _ => {}
        }
    }

    /// Whether the last pointer to come down was a finger.
    pub fn is_touch(self) -> bool {
        self.finger() != Finger::Absent
    }

    /// Whether the browser is to make nothing of the touch that is going on, or has just ended.
    pub fn is_claimed(self) -> bool {
        matches!(self.finger(), Finger::Holding | Finger::Lifted)
    }

    /// Keeps the browser from making a scroll or a click of it.
    pub fn claim(self, event: &Event) {
        if self.is_claimed() && event.cancelable() {
            event.prevent_default();
        }
    }

    fn finger(self) -> Finger {
        self.finger.try_get_value().unwrap_or(Finger::Absent)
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
