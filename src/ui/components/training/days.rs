//! A day, and the days in a row.

use js_sys::{Date, JSON};
use leptos::prelude::*;

use super::puzzle_text::*;
use crate::model::progress::Solved;
use crate::model::puzzle::Day;

#[component]
pub fn DayAndGrade(day: Day) -> impl IntoView {
    let date = move || {
        let options = r#"{"dateStyle":"full","timeZone":"UTC"}"#;
        let date = Date::new(&day.to_string().into());
        String::from(
            date.to_locale_date_string(&LOCALE.get(), &JSON::parse(options).unwrap_or_default()),
        )
    };
    view! {
        <time datetime=day.to_string()>{date}</time>
        " "
        <span class="pips" role="img" aria-label=move || GRADE.with([&day.grade().number()])>
            {pips(day.grade())}
        </span>
    }
}

#[component]
pub fn Streak(days: Memo<Solved>, today: Memo<Day>) -> impl IntoView {
    let streak = move || days.read().streak(today.get().number());
    let words = move || {
        let (now, best) = (STREAK.with([&streak()]), days.read().longest_streak());
        if best > streak() { BEST.with([&now, &best]) } else { now }
    };
    view! { <p class="note" data-testid="streak" data-days=streak>{words}</p> }
}
