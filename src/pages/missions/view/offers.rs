//! The ways into the puzzles, as the Missions page lists them.

use leptos::prelude::*;

use super::text::*;
use crate::shared::browser::storage;
use crate::shared::model::address::Address;
use crate::shared::model::progress::Solved;
use crate::shared::model::puzzles::{DayState, Difficulty, Mistakes, PuzzleLink};
use crate::shared::model::store::Store;
use crate::shared::text::common::DAILY_PUZZLE;
use crate::shared::view::training::text::{WORKSHEET_LINK, level_name};
use crate::shared::view::training::{DayAndGrade, Streak, follow_calendar, follow_clock};
use crate::shared::view::{Card, Link};

#[component]
pub fn PuzzleOffers(store: StoredValue<Store>) -> impl IntoView {
    let calendar = follow_calendar(store, follow_clock());
    let today = move || calendar.read().today;
    let is_solved = move || calendar.read().state(today()) == DayState::Solved;
    // A link without a date would lead to the unfinished puzzle.
    let daily = move || {
        calendar.read().unfinished().map_or(PuzzleLink::Today, |_| PuzzleLink::Day(today()))
    };
    let level = move |level: Difficulty| {
        let solved = move || {
            storage::track();
            Solved::load(&store.read_value(), level.series())
        };
        let next = move || PuzzleLink::Practice(level, Some(solved().first_unsolved(1)));
        view! {
            <Link to=move || Address::from(next()) hook="practice" class="button">
                {level_name(level)}
                <small>{move || SOLVED_COUNT.with([&solved().count()])}</small>
            </Link>
        }
    };
    view! {
        <Card title=DAILY_PUZZLE>
            <p>{move || view! { <DayAndGrade day=today() /> }}</p>
            <p class="note">{DAILY_PITCH}</p>
            <div class="row">
                <Link to=move || Address::from(daily()) hook="daily-puzzle" class="button">
                    {move || if is_solved() { SOLVED_TODAY.get() } else { SOLVE_IT.get() }}
                </Link>
                <Streak calendar />
            </div>
        </Card>
        <Card title=PRACTICE>
            <div class="levels">{Difficulty::ALL.map(level)}</div>
            {mistakes(&store.read_value())}
            <Link to=Address::from(PuzzleLink::Worksheet(Default::default())) hook="worksheet">
                {WORKSHEET_LINK}
            </Link>
        </Card>
    }
}

fn mistakes(store: &Store) -> AnyView {
    let unsolved = Mistakes::load(store).unsolved();
    let Some(&first) = unsolved.first() else {
        return view! { <p class="note">{NO_MISTAKES}</p> }.into_any();
    };
    view! {
        <Link to=Address::from(PuzzleLink::Mistake(first)) hook="own-mistakes">
            {move || MISTAKES.with([&unsolved.len()])}
        </Link>
    }
    .into_any()
}
