//! The board with all that belongs beside it. In a widget or on a projector it is bare.

use engine::game::{MirrorStep, Rules};
use leptos::prelude::*;

use super::advice::Advice;
use super::aids::Aids;
use super::settings::{Summary, WidgetSettings};
use super::steps::Steps;
use super::talk::Adversary;
use super::text::*;
use super::toolbar::Toolbar;
use super::{PlayState, extras, full_screen, values};
use crate::pages::play::model::Lecture;
use crate::shared::browser::address;
use crate::shared::model::address::{Address, Page};
use crate::shared::model::duel::Duel;
use crate::shared::model::games::link::Overlay;
use crate::shared::model::picture::Picture;
use crate::shared::model::setup::Opponent;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::{DuelBoard, DuelStatus, Link, Only};
use crate::text::InWords;

/// From this size on a phone needs the room for the board, and Dr. No makes way.
const LONG: usize = 29;

#[component]
pub fn Hero(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, overlay, editing, pointing, is_bare, hero, .. } = state;
    let picture = move || match play.read().draft() {
        Some(draft) => Picture::of(draft, Rules::Classic),
        None => {
            let (play, picture) = (play.read(), Picture::of_duel(&duel.read(), overlay.get()));
            let picture = picture.advising(play.guidance().flatten().and_then(MirrorStep::square));
            if play.lecture() == Lecture::Shaded { picture.with_shade() } else { picture }
        }
    };
    let is_lecture = state.is_full_screen;
    let has_way_back =
        move || play.read().place.is_from_link() && play.read().place.has_games() && !is_bare.get();
    view! {
        <section node_ref=hero class="hero play" class:bare=is_bare>
            <div
                class="stage"
                class:with-dr-no=move || duel.read().setup().opponent.is_computer()
                class:long=move || { play.read().position().size() >= LONG }
                class:mirror=move || play.read().guidance().is_some() && !editing.get()
            >
                <p class="stake" hidden=has_way_back>{move || stake(&duel.read())}</p>
                <Only when=has_way_back>
                    <Link to=Address::from(Page::PLAY) hook="back-to-mine" class="way-back no-print">{BACK_TO_MINE}</Link>
                </Only>
                <DuelStatus
                    duel
                    headline=move || editing.get().then(|| EDITING.get())
                    story=move || editing.get().then(|| EDITING_HOW.get())
                />
                <Adversary state />
                <DuelBoard
                    duel
                    picture
                    pointing
                    paused=editing
                    on_pick=move |square| play.write().pick(square)
                    on_reply=move |()| play.write().reply()
                />
                // Its room is always kept, so that nothing moves.
                <div class="readout-room">
                    <Only when=move || overlay.get() != Overlay::Off && (!is_lecture.get() || play.read().lecture() != Lecture::Values)>
                        <Lazy load=values::readout input=state />
                    </Only>
                </div>
                <Toolbar state />
                <Only when=move || address::is_embedded() && !is_lecture.get()>
                    <WidgetSettings state />
                </Only>
                <Only when=is_lecture>
                    <Lazy load=full_screen::clicker input=state />
                </Only>
                <Only when=move || play.read().screen.reviewing && !editing.get() && !address::is_embedded()>
                    <Lazy load=extras::review input=state />
                </Only>
                <Advice state />
                <Steps state />
                <Only when=move || overlay.get() != Overlay::Off && !is_bare.get()>
                    <Lazy load=values::card input=state />
                </Only>
                <Summary state />
            </div>
            <Only when=move || !is_bare.get()>
                <Aids state />
            </Only>
        </section>
    }
}

/// What the game is about, in a line.
fn stake(duel: &Duel) -> String {
    let setup = duel.setup();
    match setup.opponent {
        Opponent::Computer(_) | Opponent::Mirror => STAKE.get(),
        Opponent::Human => STAKE_HUMAN.get(),
        Opponent::Friend => STAKE_FRIEND.with([&setup.agent(setup.you).words()]),
    }
}
