//! Under a puzzle: what solving it took, and where to go on.

use leptos::prelude::*;

use super::text::*;
use crate::pages::puzzle::model::{PuzzleRun, Source};
use crate::shared::browser::address;
use crate::shared::model::address::Address;
use crate::shared::model::games::PlayLink;
use crate::shared::model::progress::{Attempt, Effort, is_lost_cause};
use crate::shared::model::puzzles::{Calendar, Day, DayState, PuzzleLink};
use crate::shared::text::common::DAILY_PUZZLE;
use crate::shared::view::training::Clock;
use crate::shared::view::training::text::pips;
use crate::shared::view::{CopyButton, Link, Only};
use crate::text::list;

/// The most tries, and the most hints, that the pattern draws one by one.
const MOST_DRAWN: usize = 6;

#[component]
pub fn Outcome(
    run: RwSignal<PuzzleRun>,
    clock: Memo<Clock>,
    calendar: Memo<Calendar>,
) -> impl IntoView {
    let day = move || run.read().source.day();
    let effort = move || run.read().attempt.effort();
    let is_homework = move || run.read().source == Source::Homework;
    let has_solved = move |day| calendar.read().state(day) == DayState::Solved;
    // The day may have been solved in another tab, or in another browser.
    let is_solved = move || effort().solved || day().is_some_and(has_solved);
    let words = move || {
        let Clock { today, minutes_to_midnight: minutes } = clock.get();
        let mut words = effort_in_words(effort());
        if day().is_some() && has_solved(today) {
            words = [words, NEXT_AT_MIDNIGHT.with([&(minutes / 60), &(minutes % 60)])].join(" ");
        }
        if is_homework() {
            words =
                [words, MOVES.with([&list(run.read().attempt.duel().game().played())])].join(" ");
        }
        words
    };
    let onward = move || {
        let (day, next) = (day(), run.read().next());
        let label = if next.is_some() { NEXT_PUZZLE } else { KEEP_PRACTISING };
        let next = next.unwrap_or(PuzzleLink::Practice(run.read().difficulty(), None));
        let has_result = day.is_some() || is_homework();
        let class = if has_result { "button" } else { "button primary" };
        let text = move || match day {
            Some(day) => line_to_share(day, effort(), &calendar.read()),
            None => line_to_hand_in(&run.read().attempt),
        };
        let share = move || {
            let label = if day.is_some() { SHARE } else { HAND_IN };
            view! { <CopyButton label hook="share-result" text share=day.is_some() class="primary" /> }
        };
        view! {
            {has_result.then(share)}
            <Link to=Address::from(next) hook="next-puzzle" class>{label}</Link>
        }
    };
    view! {
        <Only when=move || is_solved() && !is_lost_cause(run.read().attempt.duel())>
            <div class="reward" data-testid="solved">
                <p>{words}</p>
                <div class="row no-print">{untrack(onward)}</div>
            </div>
        </Only>
    }
}

/// Leads from another day's puzzle to today's, and from today's to one that was left unfinished.
#[component]
pub fn OtherDay(day: Day, calendar: Memo<Calendar>) -> impl IntoView {
    let offer = Memo::new(move |_| {
        let (today, unfinished) = (calendar.read().today, calendar.read().unfinished());
        if day == today {
            return unfinished.map(|day| (UNFINISHED, day, FINISH_IT, "unfinished-puzzle"));
        }
        let why = if calendar.read().counts(day) { STILL_COUNTS } else { NOT_TODAY };
        Some((why, today, DAILY_PUZZLE, "todays-puzzle"))
    });
    move || {
        let (why, day, label, hook) = offer.get()?;
        Some(view! {
            <p class="note">{why} " " <Link to=Address::from(PuzzleLink::Day(day)) hook>{label}</Link></p>
        })
    }
}

fn effort_in_words(Effort { losses, hints, solved }: Effort) -> String {
    match hints {
        _ if !solved => SOLVED.get(),
        0 => SOLVED_UNAIDED.with([&(losses + 1)]),
        _ => SOLVED_IN.with([&(losses + 1), &hints]),
    }
}

/// A mark for each try and each hint, as in ❌❌✅💡.
fn pattern(Effort { losses, hints, solved }: Effort) -> String {
    let marks = |mark: &str, count| match count {
        0..=MOST_DRAWN => mark.repeat(count),
        _ => format!("{mark}×{count}"),
    };
    if solved { [marks("❌", losses), marks("💡", hints)].join("✅") } else { "✅".into() }
}

/// It names no square.
fn line_to_share(day: Day, effort: Effort, calendar: &Calendar) -> String {
    let (grade, pattern) = (pips(day.grade()), pattern(effort));
    let mut line = format!("Treblecross {day} {grade} {pattern} {}", effort_in_words(effort));
    if calendar.on_the_day.contains(day.number()) {
        line += &format!(" 🔥{}", calendar.on_the_day.streak(day.number()));
    }
    format!("{line} {}", address::shareable(&PuzzleLink::Day(day).into()))
}

/// Its link replays the game, for the teacher to see.
fn line_to_hand_in(attempt: &Attempt) -> String {
    let (effort, game) = (attempt.effort(), PlayLink::to(attempt.duel().game().clone()));
    let link = address::shareable(&game.into());
    format!("Treblecross {} {} {link}", pattern(effort), effort_in_words(effort))
}
