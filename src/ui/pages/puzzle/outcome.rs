//! Under a puzzle: what solving it took, the streak, and where to go on.

use leptos::prelude::*;

use crate::model::address::Address;
use crate::model::progress::{Effort, Series, Solved};
use crate::model::puzzle::{Day, Difficulty, PuzzleLink, PuzzleRun};
use crate::model::store::Store;
use crate::ui::components::training::Streak;
use crate::ui::components::training::puzzle_text::*;
use crate::ui::components::training::{follow_solved, follow_today};
use crate::ui::components::{CopyButton, Link, Show};
use crate::ui::platform::address;
use crate::ui::text::common::DAILY_PUZZLE;

#[component]
pub fn Outcome(store: StoredValue<Store>, run: RwSignal<PuzzleRun>) -> impl IntoView {
    let (day, next) = run.with_untracked(|run| (run.source.day(), run.next()));
    let effort = Memo::new(move |_| run.read().attempt.effort());
    let (today, elsewhere) = (follow_today(), follow_solved(store, Series::DAYS));
    let days = Memo::new(move |_| {
        elsewhere.track();
        run.track();
        Solved::load(&store.read_value(), Series::DAYS)
    });
    let onward = if next.is_some() { NEXT_PUZZLE } else { KEEP_PRACTISING };
    let class = if day.is_some() { "button" } else { "button primary" };
    let next =
        Signal::stored(Address::from(next.unwrap_or(PuzzleLink::Practice(Difficulty::Easy, None))));
    let share = move |day| {
        let text = move || line_to_share(day, effort.get(), &days.read());
        view! { <CopyButton label=SHARE hook="share-result" text share=true class="primary" /> }
    };
    view! {
        <Show when=move || effort.get().solved>
            <div class="reward" data-testid="solved">
                <p>
                    {move || effort_in_words(effort.get())} " "
                    {move || (day == Some(today.get())).then(|| TOMORROW.get())}
                </p>
                <div class="row no-print">
                    {day.map(share)}
                    <Link to=next hook="next-puzzle" class>{onward}</Link>
                </div>
            </div>
        </Show>
        {day.map(|_| view! { <Streak days today /> })}
        <Show when=move || day.is_some_and(|day| day != today.get())>
            <p class="note">
                {NOT_TODAY} " "
                <Link to=move || Address::from(PuzzleLink::Day(today.get())) hook="todays-puzzle">
                    {DAILY_PUZZLE}
                </Link>
            </p>
        </Show>
    }
}

fn effort_in_words(Effort { losses, hints, .. }: Effort) -> String {
    let tries = losses + 1;
    if hints == 0 { SOLVED_UNAIDED.with([&tries]) } else { SOLVED_IN.with([&tries, &hints]) }
}

/// It names no square.
fn line_to_share(day: Day, effort: Effort, days: &Solved) -> String {
    let mut line = format!("Treblecross {day} {} {}", pips(day.grade()), effort_in_words(effort));
    if days.contains(day.number()) {
        line += &format!(" 🔥{}", days.streak(day.number()));
    }
    format!("{line} {}", address::shareable(&Address::from(PuzzleLink::Day(day))))
}
