//! A day, and the days in a row.

use js_sys::{Date, JSON};
use leptos::prelude::*;

use super::text::*;
use crate::shared::model::puzzles::{Calendar, Day};

/// `day` in the reader's language, as one option of `Intl.DateTimeFormat` has it.
pub fn date_in_words(day: Day, option: &str, value: &str) -> String {
    let options = JSON::parse(&format!(r#"{{"{option}":"{value}","timeZone":"UTC"}}"#));
    let date = Date::new(&day.to_string().into());
    date.to_locale_date_string(&LOCALE.get(), &options.unwrap_or_default()).into()
}

#[component]
pub fn DayAndGrade(day: Day) -> impl IntoView {
    view! {
        <time datetime=day.to_string()>{move || date_in_words(day, "dateStyle", "full")}</time>
        " "
        <span class="pips" role="img" aria-label=move || GRADE.with([&day.grade().number()])>
            {pips(day.grade())}
        </span>
    }
}

#[component]
pub fn Streak(calendar: Memo<Calendar>) -> impl IntoView {
    let streak = move || calendar.read().streak();
    let words = move || {
        let (now, best) = (STREAK.with([&streak()]), calendar.read().on_the_day.longest_streak());
        if best > streak() { BEST.with([&now, &best]) } else { now }
    };
    view! { <p class="note" data-testid="streak" data-days=move || streak().to_string()>{words}</p> }
}
