//! What a win uncovers: a piece of the plan or, at the last mission, how it all ends.

use leptos::html::Section;
use leptos::prelude::*;

use super::Missions;
use super::story::Script;
use super::text::*;
use crate::pages::missions::model::{Mission, MissionsLink};
use crate::platform::layout;
use crate::shared::browser::address;
use crate::shared::model::address::{Address, Page};
use crate::shared::model::progress::{Series, Solved};
use crate::shared::view::{CopyButton, Link};

#[component]
pub fn Reward(missions: Missions, mission: Mission) -> impl IntoView {
    let section = NodeRef::<Section>::new();
    Effect::new(move || {
        if let Some(section) = section.get() {
            layout::bring_into_view(&section);
        }
    });
    let onward = move |next: Mission| {
        let game = missions.link.get().game;
        let to_next = Address::from(MissionsLink { mission: Some(next), game: game.clone() });
        match game {
            Some(game) => view! {
                <Link to=Address::from(game) hook="next-mission" class="button primary">{TO_YOUR_GAME}</Link>
                <Link to=to_next hook="another-mission">{NEXT_MISSION}</Link>
            }
            .into_any(),
            None => view! { <Link to=to_next hook="next-mission" class="button primary">{NEXT_MISSION}</Link> }
                .into_any(),
        }
    };
    let content = match mission.next() {
        Some(next) => view! {
            <h3 class="eyebrow">{HE_TALKS}</h3>
            <Piece mission />
            <div class="row">{move || onward(next)}</div>
        }
        .into_any(),
        None => view! { <Finale missions mission /> }.into_any(),
    };
    view! {
        <section node_ref=section class="reward" class:finale=mission.next().is_none()>
            {content}
        </section>
    }
}

#[component]
fn Finale(missions: Missions, mission: Mission) -> impl IntoView {
    let won = Solved::load(&missions.store.read_value(), Series::MISSIONS);
    let count = Mission::count_in(&won);
    let medal = |mission: Mission| {
        view! { <span class:won=won.contains(mission.number())>{mission.number()}</span> }
    };
    let boast =
        move || BOAST.with([&count, &Mission::COUNT, &address::shareable(&Page::MISSIONS.into())]);
    view! {
        <div class="midnight" aria-hidden="true" inner_html=include_str!("midnight.svg")></div>
        <h3>{THE_END}</h3>
        <Piece mission />
        <div class="certificate" data-testid="certificate">
            <p class="eyebrow">{REGISTRY}</p>
            <p>{CERTIFICATE}</p>
            <p><s>"Dr. No"</s> " " <b>{NEW_NAME}</b></p>
            <p class="seal">{APPROVED}</p>
        </div>
        <div class="medals" role="img" aria-label=move || WON_SO_FAR.with([&count, &Mission::COUNT])>
            {Mission::all().map(medal).collect_view()}
        </div>
        <p class="moral">{MORAL}</p>
        <div class="row no-print">
            <span on:click=move |_| missions.seeks_file.set_value(true)>
                <Link to=Address::from(Page::MISSIONS) hook="next-mission" class="button primary">{READ_FILE}</Link>
            </span>
            <CopyButton label=TELL hook="share-finale" text=boast share=true />
        </div>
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
