//! The seven puzzles of a week.

use leptos::prelude::*;

use super::text::*;
use crate::shared::browser::address;
use crate::shared::model::puzzles::{Calendar, Day, DayState, PuzzleLink};
use crate::shared::view::training::date_in_words;

/// The week of `day`. Each puzzle whose day has come is a link.
#[component]
pub fn Week(day: Day, calendar: Memo<Calendar>) -> impl IntoView {
    let entry = move |other: Day| {
        let state = move || match calendar.read().state(other) {
            DayState::Solved => ("solved", DAY_SOLVED),
            DayState::Open => ("open", DAY_OPEN),
            DayState::Future => ("future", DAY_TO_COME),
        };
        let href = move || {
            let has_come = calendar.read().state(other) != DayState::Future;
            has_come.then(|| address::href(&PuzzleLink::Day(other).into()))
        };
        view! {
            <a
                href=href
                title=move || state().1.with([&date_in_words(other, "dateStyle", "full")])
                aria-current=(other == day).then_some("date")
                data-testid="week-day"
                data-day=other.to_string()
                data-state=move || state().0
            >
                <small>{move || date_in_words(other, "weekday", "short")}</small>
                " "
                {other.of_month().to_string()}
            </a>
        }
    };
    view! {
        <div class="week no-print" role="group" aria-label=WEEK>
            {day.week().into_iter().map(entry).collect_view()}
        </div>
    }
}
