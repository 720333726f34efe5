//! What changes behind a page's back: the date, and what other tabs solve.

use js_sys::Date;
use leptos::prelude::*;

use crate::model::progress::{Series, Solved};
use crate::model::puzzle::Day;
use crate::model::store::Store;
use crate::ui::platform::{events, time};

/// A timer set for midnight would be late after the device has slept.
const LOOK_AT_THE_CLOCK_MS: u64 = 5_000;

/// The date by the reader's clock.
pub fn today() -> Day {
    let now = Date::new_0();
    Day::new(now.get_full_year(), now.get_month() + 1, now.get_date()).unwrap_or(Day::FIRST)
}

pub fn follow_today() -> Memo<Day> {
    let tick = Trigger::new();
    Effect::new(move || {
        tick.track();
        time::after(LOOK_AT_THE_CLOCK_MS, move || tick.notify());
    });
    Memo::new(move |_| {
        tick.track();
        today()
    })
}

pub fn follow_solved(store: StoredValue<Store>, series: Series) -> Memo<Solved> {
    let stored = Trigger::new();
    events::listen(&window(), "storage", move || stored.notify());
    Memo::new(move |_| {
        stored.track();
        Solved::load(&store.read_value(), series)
    })
}
