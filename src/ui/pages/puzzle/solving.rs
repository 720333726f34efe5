//! One puzzle, played out against Dr. No.

use leptos::prelude::*;

use super::outcome::Outcome;
use crate::game::Player;
use crate::game::puzzle::LONGEST_RUN;
use crate::model::address::Address;
use crate::model::lesson::LessonLink;
use crate::model::picture::Picture;
use crate::model::play::Overlay;
use crate::model::puzzle::{PuzzleLink, PuzzleRun, Source};
use crate::model::store::Store;
use crate::ui::components::training::puzzle_text::*;
use crate::ui::components::training::{
    self, AttemptButtons, Coach, DayAndGrade, RunValues, WayBack,
};
use crate::ui::components::{CopyButton, DuelBoard, DuelStatus, EmbedButton, Fold, Link, Show};
use crate::ui::platform::{address, time};
use crate::ui::text::grouped;

const WIDGET_HEIGHT: u32 = 330;

/// The most lengths that the table of values lists.
const MOST_VALUES: usize = 100;

#[component]
pub fn Solving(store: StoredValue<Store>, run: PuzzleRun, link: PuzzleLink) -> impl IntoView {
    let (source, own_link) = (run.source, run.link());
    let start = run.attempt.duel().game().start().runs();
    let longest = start.iter().fold(LONGEST_RUN, |most, run| most.max(run.len)).min(MOST_VALUES);
    let run = RwSignal::new(run);
    let duel = Memo::new(move |_| run.read().attempt.duel().clone());
    let pick = move |square| run.write().pick(square, training::today());
    let task = move || match source {
        _ if run.read().attempt.has_begun() => None,
        Source::Mistake { square, .. } => Some(TASK_AGAIN.with([&square])),
        _ => Some(TASK.get()),
    };
    let place = move || match source {
        Source::Daily(_) => DAILY.get(),
        Source::Practice(..) => PRACTICE.get(),
        Source::Mistake { number, count, .. } => PLACE.with([&number, &count]),
        Source::Homework => String::new(),
    };
    let address = address::shareable(&Address::from(own_link.clone()));
    // A widget of today's puzzle stays today's.
    let widget = Address::from(if link == PuzzleLink::Today { link } else { own_link });
    view! {
        <WayBack place />
        <section class="hero challenge">
            <Heading source />
            <DuelStatus duel story=task />
            <DuelBoard
                duel
                picture=move || Picture::of_duel(&duel.read(), Overlay::Off).with_shade()
                on_pick=Callback::new(pick)
                on_reply=Callback::new(move |()| run.write().attempt.reply(time::random_seed()))
            />
            <AttemptButtons
                duel
                can_restart=move || run.read().attempt.has_begun()
                offers_hints=move || !duel.read().is_won()
                on_restart=Callback::new(move |()| run.write().attempt.restart(Player::First))
                on_hint=Callback::new(move |()| run.write().attempt.ask_for_hint())
            />
            <Coach duel with_values=true />
            <Show when=|| !address::is_embedded()>
                <Outcome store run />
            </Show>
        </section>
        <div class="puzzle-extras no-print">
            <Fold title=HOW_TO_SOLVE hook="how-to-solve">
                <p>
                    {METHOD} " "
                    <Link to=Address::from(LessonLink::nim_values())>{TO_THE_LESSON}</Link>
                </p>
                <RunValues upto=longest />
            </Fold>
            <div class="row">
                <CopyButton label=COPY_LINK hook="copy-link" text=address is_link=true class="link" />
                <EmbedButton to=widget height=WIDGET_HEIGHT class="link" />
            </div>
        </div>
    }
}

#[component]
fn Heading(source: Source) -> impl IntoView {
    let name = move || match source {
        Source::Daily(_) => None,
        Source::Homework => Some(HOMEWORK.get()),
        Source::Practice(level, number) => {
            Some(PRACTICE_NUMBER.with([&level_name(level).get(), &grouped(&number)]))
        }
        Source::Mistake { .. } => Some(SECOND_CHANCE.get()),
    };
    view! {
        <header>
            <h2>{name} {source.day().map(|day| view! { <DayAndGrade day /> })}</h2>
        </header>
    }
}
