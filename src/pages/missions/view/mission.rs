//! One mission: its briefing and the duel.

use engine::game::{Player, Rules};
use leptos::prelude::*;

use super::Missions;
use super::reward::Reward;
use super::story::Script;
use super::text::*;
use crate::pages::missions::model::{Help, Mission, MissionRun};
use crate::platform::time;
use crate::shared::model::address::Address;
use crate::shared::model::games::link::Overlay;
use crate::shared::model::loss::Loss;
use crate::shared::view::training::{AttemptButtons, Coach, Opponent, RunValues, WayBack, WhyLost};
use crate::shared::view::{Button, DuelBoard, DuelStatus, NimSum, Only, Pointing, Prose, Readout};

#[component]
pub fn MissionDuel(missions: Missions, mission: Mission) -> impl IntoView {
    let script = Script::of(mission);
    let run = RwSignal::new(MissionRun::open(missions.store.get_value(), mission));
    let duel = Memo::new(move |_| run.read().attempt.duel().clone());
    let is_choosing = move || run.read().is_choosing();
    let pointing = Pointing::default();
    // What the squares would leave on Dr. No's turn would pass for one's own moves.
    let explains = move || mission.help() == Help::Values && !duel.read().is_opponents_turn();
    let overlay = move || if explains() { Overlay::Full } else { Overlay::Runs };
    let runs = move || duel.read().analysis().runs.clone();
    let shows_sum = matches!(mission.help(), Help::Sum | Help::Values);
    let longest = mission.start().runs().iter().map(|run| run.len).max().unwrap_or(0);
    let game = move || missions.link.get().game.map(Address::from);
    let loss = Memo::new(move |_| Loss::of(&duel.read()));
    let debrief = move || match loss.get() {
        Some(loss) => view! { <WhyLost loss rules=Rules::Classic /> }.into_any(),
        None => view! { <Coach duel way_back=GO_BACK /> }.into_any(),
    };
    view! {
        <WayBack place=move || MISSION_OF.with([&mission.number(), &Mission::COUNT]) game />
        <section class="hero challenge mission">
            <header>
                <h2>{script.title}</h2>
                <Prose text=script.brief />
            </header>
            <Opponent duel>
                <DuelStatus
                    duel
                    headline=move || is_choosing().then(|| WHO_STARTS.get())
                    story=move || is_choosing().then(String::new)
                />
                <Only when=is_choosing>
                    <div class="attempt-buttons">
                        <Button label=GO_FIRST hook="go-first" on_click=move || run.write().choose(Player::First) />
                        <Button label=GO_SECOND hook="go-second" on_click=move || run.write().choose(Player::Second) />
                    </div>
                </Only>
            </Opponent>
            <DuelBoard
                duel
                pointing
                picture=move || run.read().picture()
                on_pick=Callback::new(move |square| run.write().attempt.pick(square))
                on_reply=move || run.write().attempt.reply(time::random_seed())
            />
            {shows_sum.then(|| view! { <Readout duel overlay pointing /> })}
            {mission.uses_values().then(|| view! { <RunValues upto=longest /> })}
            <Only when=move || !duel.read().is_won() fallback=move || view! { <Reward missions mission /> }>
                <AttemptButtons
                    duel
                    can_restart=move || run.read().can_retry()
                    offers_hints=move || run.read().offers_hints()
                    on_restart=move || run.write().retry()
                    on_hint=move || run.write().attempt.ask_for_hint()
                    urges_retry=true
                />
                {debrief}
                {shows_sum.then(|| view! { <div class="drawn-sum"><NimSum runs pointing explains /></div> })}
            </Only>
        </section>
    }
}
