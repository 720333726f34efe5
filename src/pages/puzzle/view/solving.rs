//! One puzzle, played out against Dr. No.

use leptos::prelude::*;

use super::method::method;
use super::outcome::{OtherDay, Outcome};
use super::text::*;
use super::week::Week;
use crate::pages::puzzle::model::{PuzzleRun, Source};
use crate::platform::time;
use crate::shared::browser::address;
use crate::shared::model::address::{Address, Page};
use crate::shared::model::games::link::Overlay;
use crate::shared::model::picture::Picture;
use crate::shared::model::progress::is_lost_cause;
use crate::shared::model::puzzles::PuzzleLink;
use crate::shared::model::store::Store;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::training::text::{ALL_MISSIONS, COPY_LINK, level_name};
use crate::shared::view::training::{
    AttemptButtons, Clock, Coach, DayAndGrade, Opponent, Streak, follow_calendar, follow_clock,
};
use crate::shared::view::{
    Button, CopyButton, DuelBoard, DuelStatus, EmbedButton, Fold, Link, Only, Prose,
};
use crate::text::grouped;

#[component]
pub fn Solving(store: StoredValue<Store>, run: PuzzleRun, link: PuzzleLink) -> impl IntoView {
    let (source, own_link, is_full_site) = (run.source, run.link(), !address::is_embedded());
    // It stays for the whole puzzle, so that the board does not move.
    let has_rule = is_full_site && run.attempt.is_first();
    let height = widget_height(run.attempt.duel().position().size());
    let day = source.day().filter(|_| is_full_site);
    let clock = follow_clock();
    let calendar = follow_calendar(store, clock);
    let run = RwSignal::new(run);
    let duel = Memo::new(move |_| run.read().attempt.duel().clone());
    let task = move || match source {
        _ if run.read().attempt.has_begun() => None,
        Source::Mistake { square, .. } => Some(TASK_AGAIN.with([&square])),
        _ if has_rule => Some(SHADING.get()),
        _ => Some(GOAL.get()),
    };
    let address = address::shareable(&own_link.clone().into());
    // A widget of today's puzzle stays today's.
    let widget = Address::from(if link == PuzzleLink::Today { link } else { own_link });
    view! {
        <section class="hero challenge puzzle">
            <header>
                <h2>{heading(source)}</h2>
                {day.map(|day| view! { <Week day calendar /> })}
            </header>
            {has_rule.then(Rule)}
            <Opponent duel names_slips=true>
                <DuelStatus duel story=task />
            </Opponent>
            <DuelBoard
                duel
                confirms=true
                picture=move || Picture::of_duel(&duel.read(), Overlay::Off).with_shade()
                on_pick=Callback::new(move |square| run.write().pick(square, Clock::now().today))
                on_reply=move || run.write().attempt.reply(time::random_seed())
            />
            <AttemptButtons
                duel
                can_restart=move || run.read().attempt.has_begun()
                offers_hints=move || !duel.read().is_won()
                on_restart=move || run.write().restart()
                on_hint=move || run.write().attempt.ask_for_hint()
            />
            <Coach duel names_slips=true way_back=GO_BACK>
                <Only when=move || is_lost_cause(&duel.read())>
                    <Button label=TAKE_BACK hook="take-back" class="primary" on_click=move || run.write().attempt.take_back() />
                </Only>
                {is_full_site.then(|| view! { <Outcome run clock calendar /> })}
            </Coach>
            {day.map(|day| view! { <OtherDay day calendar /> <Streak calendar /> })}
        </section>
        <div class="puzzle-extras no-print">
            <Fold title=HOW_TO_SOLVE hook="how-to-solve">
                <Lazy load=method input=run />
            </Fold>
            <div class="row">
                <Link to=Address::from(Page::MISSIONS)>{ALL_MISSIONS}</Link>
                <CopyButton label=COPY_LINK hook="copy-link" text=address is_link=true class="link" />
                <EmbedButton to=widget height class="link" />
            </div>
        </div>
    }
}

/// In pixels: at 320 px a lap holds 11 squares, and a board of many laps scrolls.
fn widget_height(size: usize) -> u32 {
    250 + 50 * (size as u32 + 1).div_ceil(11).clamp(4, 8)
}

fn heading(source: Source) -> AnyView {
    let name = move || match source {
        Source::Practice(level, number) => {
            PRACTICE_NUMBER.with([&level_name(level).get(), &grouped(&number)])
        }
        Source::Mistake { number, count, .. } => SECOND_CHANCE.with([&number, &count]),
        Source::Homework | Source::Daily(_) => HOMEWORK.get(),
    };
    match source.day() {
        Some(day) => view! { <DayAndGrade day /> }.into_any(),
        None => name.into_any(),
    }
}

#[component]
fn Rule() -> impl IntoView {
    view! {
        <aside class="rule-card" data-testid="rule-card">
            // Two crosses, and the third that completes them.
            <svg viewBox="0 0 62 36" aria-hidden="true">
                <path d="M1 1h60v24H1zM21 1v24M41 1v24" />
                <path d="M6 8l10 10m0-10L6 18M26 8l10 10m0-10L26 18" />
                <path d="M46 8l10 10m0-10L46 18M3 30v4h56v-4" />
            </svg>
            <Prose text=RULE />
        </aside>
    }
}
