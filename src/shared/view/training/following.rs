//! What changes behind a page's back: the time, and what other tabs solve.

use std::sync::Once;
use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::time::Timer;
use crate::shared::browser::{address, storage};
use crate::shared::model::puzzles::{Calendar, Day};
use crate::shared::model::store::Store;

/// A timer set for midnight would be late after the device has slept.
const LOOK_AT_THE_CLOCK: Duration = Duration::from_millis(5_000);

/// The reader's clock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Clock {
    pub today: Day,
    pub minutes_to_midnight: u32,
}

impl Clock {
    pub fn now() -> Self {
        let now = Date::new_0();
        let (year, month, day) = (now.get_full_year(), now.get_month(), now.get_date());
        let midnight = Date::new_with_year_month_day(year, month as i32, day as i32 + 1);
        Self {
            today: Day::new(year as i32, month as u8 + 1, day as u8)
                .or(Day::new(1, 1, 1))
                .expect("the first of all days"),
            minutes_to_midnight: ((midnight.get_time() - now.get_time()) as u32).div_ceil(60_000),
        }
    }
}

pub fn follow_clock() -> Memo<Clock> {
    let tick = Trigger::new();
    Effect::new(move || {
        tick.track();
        Timer::after(LOOK_AT_THE_CLOCK, move || tick.notify()).keep();
    });
    Memo::new(move |_| {
        tick.track();
        Clock::now()
    })
}

/// Once it has a streak, the browser is asked not to clear the site.
pub fn follow_calendar(store: StoredValue<Store>, clock: Memo<Clock>) -> Memo<Calendar> {
    static ASKED: Once = Once::new();
    let calendar = Memo::new(move |_| {
        storage::track();
        Calendar::load(&store.read_value(), clock.get().today)
    });
    Effect::new(move || {
        if calendar.read().streak() > 0 && !address::is_embedded() {
            ASKED.call_once(|| spawn_local(storage::ask_to_persist()));
        }
    });
    calendar
}
