//! The ways into the puzzles, as the Missions page lists them.

use leptos::prelude::*;

use crate::model::address::Address;
use crate::model::games::Games;
use crate::model::progress::Series;
use crate::model::puzzle::{Difficulty, Mistake, PuzzleLink};
use crate::model::store::Store;
use crate::ui::components::training::puzzle_text::*;
use crate::ui::components::training::{DayAndGrade, Streak, follow_solved, follow_today};
use crate::ui::components::{Card, Link, Show};
use crate::ui::text::common::DAILY_PUZZLE;

#[component]
pub fn PuzzleOffers(store: StoredValue<Store>) -> impl IntoView {
    let (today, days) = (follow_today(), follow_solved(store, Series::DAYS));
    let is_solved = move || days.read().contains(today.get().number());
    let mistakes = Mistake::all(&Games::open(store.get_value())).len();
    let level = move |level: Difficulty| {
        let solved = follow_solved(store, level.series());
        let next = move || PuzzleLink::Practice(level, Some(solved.read().first_unsolved(1)));
        view! {
            <Link to=move || Address::from(next()) hook="practice" class="button">
                {level_name(level)}
                <small>{move || SOLVED_COUNT.with([&solved.read().count()])}</small>
            </Link>
        }
    };
    view! {
        <div class="offers">
            <Card title=DAILY_PUZZLE>
                <p>{move || view! { <DayAndGrade day=today.get() /> }}</p>
                <p class="note">{DAILY_PITCH}</p>
                <div class="row">
                    <Link to=Address::from(PuzzleLink::Today) hook="daily-puzzle" class="button">
                        {move || if is_solved() { SOLVED_TODAY.get() } else { SOLVE_IT.get() }}
                    </Link>
                    <Streak days today />
                </div>
            </Card>
            <Card title=PRACTICE>
                <div class="levels">{Difficulty::ALL.map(level)}</div>
                <Show when=move || mistakes != 0 fallback=|| view! { <p class="note">{NO_MISTAKES}</p> }>
                    <Link to=Address::from(PuzzleLink::Mistake(1)) hook="own-mistakes">
                        {move || MISTAKES.with([&mistakes])}
                    </Link>
                </Show>
                <Link to=Address::from(PuzzleLink::Worksheet(Default::default())) hook="worksheet">
                    {WORKSHEET_LINK}
                </Link>
            </Card>
        </div>
    }
}
