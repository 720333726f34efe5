//! The missions as a file, in which each win uncovers a paragraph.

use leptos::html::Section;
use leptos::prelude::*;

use super::Missions;
use super::carry::Carry;
use super::offers::PuzzleOffers;
use super::reward::Piece;
use super::story::Script;
use super::text::*;
use crate::pages::missions::model::{Mission, MissionState};
use crate::platform::focus;
use crate::shared::browser::{address, storage};
use crate::shared::model::address::{Address, Page};
use crate::shared::model::progress::{Series, Solved};
use crate::shared::view::{Link, Only};

#[component]
pub fn MissionList(missions: Missions) -> impl IntoView {
    let Missions { store, seeks_file, .. } = missions;
    let won = Memo::new(move |_| {
        storage::track();
        Solved::load(&store.read_value(), Series::MISSIONS)
    });
    let file = NodeRef::<Section>::new();
    Effect::new(move || {
        if let Some(file) = file.get().filter(|_| std::mem::take(&mut *seeks_file.write_value())) {
            file.scroll_into_view();
            focus::focus(&file);
        }
    });
    let next = Memo::new(move |_| Mission::new(won.read().first_unsolved(1)));
    let is_closed = move || next.get().is_none();
    let next_label = move || {
        next.get().map(|next| START_MISSION.with([&next.number(), &Script::of(next).title.get()]))
    };
    view! {
        <div class="headquarters">
            <section class="hero pitch">
                // A volcano that smokes crosses, with a parcel at its door.
                <svg viewBox="0 0 100 92" aria-hidden="true">
                    <path d="M2 90Q28 76 37 44l7 4 6-4 6 4 7-4Q72 76 98 90ZM43 90V79a6 6 0 0 1 12 0v11M62 90v-8h11v8ZM67.5 82v8" />
                    <path d="M46 30l7 7m0-7l-7 7M56 17l9 9m0-9l-9 9M71 3l12 12m0-12L71 15" />
                </svg>
                <h2>{move || if is_closed() { CLOSED.get() } else { PITCH.get() }}</h2>
                <p>{move || if is_closed() { CLOSED_MORE.get() } else { PITCH_MORE.get() }}</p>
                <Only when=move || !is_closed()>
                    <Link to=move || next.get().map_or(Page::MISSIONS.into(), Address::from) hook="next-mission" class="button primary">
                        {next_label}
                    </Link>
                </Only>
            </section>
            <div class="offers">
                <PuzzleOffers store />
                <Carry missions />
            </div>
            <section node_ref=file class="dossier" tabindex="-1" data-testid="file">
                <header>
                    <h2>{FILE}</h2>
                    <span class="eyebrow">{move || WON_SO_FAR.with([&Mission::count_in(&won.read()), &Mission::COUNT])}</span>
                </header>
                <ol>{Mission::all().map(|mission| view! { <Entry mission won /> }).collect_view()}</ol>
            </section>
        </div>
    }
}

#[component]
fn Entry(mission: Mission, won: Memo<Solved>) -> impl IntoView {
    let state = move || mission.state(&won.read());
    let names = move || match state() {
        MissionState::Locked => ("locked", LOCKED),
        MissionState::Open => ("open", OPEN),
        MissionState::Done => ("done", DONE),
    };
    let href = move || (state() != MissionState::Locked).then(|| address::href(&mission.into()));
    view! {
        <li>
            <a href=href data-testid="mission" data-mission=mission.number() data-state=move || names().0>
                <b>{Script::of(mission).title}</b>
                <small>{move || names().1.get()}</small>
            </a>
            <Only when=move || state() == MissionState::Done fallback=|| view! { <div class="redacted"></div> }>
                <Piece mission />
            </Only>
        </li>
    }
}
