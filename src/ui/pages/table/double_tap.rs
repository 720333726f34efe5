//! When a column goes, something else slides under the finger that removed it.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::Table;
use crate::model::table::Sought;

/// A second tap comes within this time and distance of the first. Only a mouse says that it is one.
const MILLISECONDS: f64 = 500.0;
const PIXELS: i32 = 24;

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    x: i32,
    y: i32,
    /// If this has changed, the person has done something else in between.
    sought: Sought,
}

#[derive(Clone, Copy)]
pub struct DoubleTap {
    first: StoredValue<Option<Tap>>,
    table: Table,
}

impl DoubleTap {
    pub fn new(table: Table) -> Self {
        Self { first: StoredValue::new(None), table }
    }

    pub fn note_first(self, event: &MouseEvent) {
        self.first.set_value(self.tap(event));
    }

    /// Keeps `event` from whatever it hits, if it repeats the tap that was noted.
    pub fn swallow_second(self, event: &MouseEvent) {
        if let (Some(first), Some(second)) = (self.first.get_value(), self.tap(event))
            && (event.detail() > 1 || second.time - first.time < MILLISECONDS)
            && (second.x - first.x).abs().max((second.y - first.y).abs()) < PIXELS
            && second.sought == first.sought
        {
            event.prevent_default();
            event.stop_propagation();
        }
    }

    /// A click that comes from a key is no tap.
    fn tap(self, event: &MouseEvent) -> Option<Tap> {
        let (x, y, sought) = (event.client_x(), event.client_y(), self.table.model.read().sought());
        (event.detail() > 0).then(|| Tap { time: event.time_stamp(), x, y, sought })
    }
}
