//! One mission: its briefing, the duel, and the piece of the plan that a win uncovers.

use leptos::html::Section;
use leptos::prelude::*;

use super::text::*;
use crate::game::Player;
use crate::model::address::Address;
use crate::model::missions::{Help, Mission, MissionRun, MissionsLink};
use crate::model::store::Store;
use crate::ui::components::training::text::nim_sum;
use crate::ui::components::training::{AttemptButtons, Coach, RunValues, WayBack};
use crate::ui::components::{Button, DuelBoard, DuelStatus, Link, Prose, Show};
use crate::ui::platform::{layout, time};

#[component]
pub fn MissionDuel(store: StoredValue<Store>, mission: Mission) -> impl IntoView {
    let script = Script::of(mission);
    let run = RwSignal::new(MissionRun::open(store.get_value(), mission));
    let duel = Memo::new(move |_| run.read().attempt.duel().clone());
    let is_choosing = move || run.read().is_choosing();
    let sum = move || {
        let runs = duel.read().analysis().runs.clone();
        if runs.is_empty() { String::new() } else { SUM_NOW.with([&nim_sum(&runs)]) }
    };
    let shows_sum = matches!(mission.help(), Help::Sum | Help::Values);
    let longest = mission.start().runs().iter().map(|run| run.len).max().unwrap_or(0);
    view! {
        <WayBack place=move || MISSION_OF.with([&mission.number(), &Mission::COUNT]) />
        <section class="hero challenge">
            <header>
                <h2>{script.title}</h2>
                <Prose text=script.brief />
            </header>
            <div class="turn">
                <DuelStatus
                    duel
                    headline=move || is_choosing().then(|| WHO_STARTS.get())
                    story=move || is_choosing().then(String::new)
                />
                <Show when=is_choosing>
                    <div class="attempt-buttons">
                        <Button label=GO_FIRST hook="go-first" on_click=move || run.write().choose(Player::First) />
                        <Button label=GO_SECOND hook="go-second" on_click=move || run.write().choose(Player::Second) />
                    </div>
                </Show>
            </div>
            <DuelBoard
                duel
                picture=move || run.read().picture()
                on_pick=Callback::new(move |square| run.write().attempt.pick(square))
                on_reply=Callback::new(move |()| run.write().attempt.reply(time::random_seed()))
            />
            {shows_sum.then(|| view! { <p class="running-sum">{sum}</p> })}
            <Show when=move || !duel.read().is_won() fallback=move || view! { <Reward mission /> }>
                <AttemptButtons
                    duel
                    can_restart=move || run.read().can_retry()
                    offers_hints=move || run.read().offers_hints()
                    on_restart=Callback::new(move |()| run.write().retry())
                    on_hint=Callback::new(move |()| run.write().attempt.ask_for_hint())
                />
                <Coach duel with_values=mission.uses_values() />
                {mission.uses_values().then(|| view! { <RunValues upto=longest /> })}
            </Show>
        </section>
    }
}

#[component]
fn Reward(mission: Mission) -> impl IntoView {
    let section = NodeRef::<Section>::new();
    Effect::new(move || {
        if let Some(section) = section.get() {
            layout::bring_into_view(&section);
        }
    });
    let next = mission.next();
    let (heading, onward) =
        if next.is_some() { (HE_TALKS, NEXT_MISSION) } else { (THE_END, READ_FILE) };
    view! {
        <section node_ref=section class="reward">
            <h3 class="eyebrow">{heading}</h3>
            <Piece mission />
            <Link to=Address::from(MissionsLink { mission: next }) hook="next-mission" class="button primary">
                {onward}
            </Link>
        </section>
    }
}

/// The piece of the plan that `mission` uncovers.
#[component]
pub fn Piece(mission: Mission) -> impl IntoView {
    let paragraphs = move || {
        let piece = Script::of(mission).piece.get();
        piece.lines().map(|line| view! { <p>{line.to_owned()}</p> }).collect_view()
    };
    view! { <div class="piece" data-testid="story">{paragraphs}</div> }
}
