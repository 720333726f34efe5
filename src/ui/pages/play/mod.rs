//! The Play page.

mod advice;
mod games;
mod overlay;
mod review;
mod settings;
mod sharing;
mod strip;
mod text;
mod toolbar;

use leptos::html::Section;
use leptos::prelude::*;

use crate::game::{MirrorStep, Rules};
use crate::model::address::{Address, BadValue, Page};
use crate::model::duel::Duel;
use crate::model::judge::Desk;
use crate::model::picture::Picture;
use crate::model::play::{Bookmark, Overlay, Play, PlayLink};
use crate::model::setup::Opponent;
use crate::ui::components::judging::desk::DeskState;
use crate::ui::components::judging::field::PositionField;
use crate::ui::components::{Button, DuelBoard, DuelStatus, Pointing, Show};
use crate::ui::page::{Arrival, PageState, Visit};
use crate::ui::platform::{address, events, time};
use crate::ui::text::InWords;
use text::*;

/// The page's state, which outlasts a look at another page.
struct Playing {
    play: RwSignal<Play>,
    field: DeskState,
}

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    let mut play = Play::new(visit.store(), time::random_seed());
    play.mark_arrival();
    Box::new(Playing {
        play: visit.state(play),
        field: DeskState::new(visit.state(Desk::beside_a_board())),
    })
}

impl PageState for Playing {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        if PlayLink::is_in(arrival.query) {
            let link = PlayLink::read(arrival.query, &mut arrival.warning)?;
            self.play.write().open(link, arrival.bookmark.and_then(Bookmark::read));
        } else {
            self.play.write().resume();
        }
        if arrival.is_first {
            self.play.write().mark_arrival();
        }
        Ok(())
    }

    fn address(&self) -> Address {
        self.play.read().link().into()
    }

    fn bookmark(&self) -> Option<String> {
        self.play.read().bookmark().map(|bookmark| bookmark.to_string())
    }

    fn way_back(&self, in_sight: bool) -> Address {
        if self.play.read().is_home(in_sight) { self.address() } else { Page::Play.into() }
    }

    fn view(&self) -> AnyView {
        view! { <PlayPage play=self.play field=self.field /> }.into_any()
    }
}

/// The model, and the parts of it that several views follow.
#[derive(Clone, Copy)]
struct PlayState {
    play: RwSignal<Play>,
    duel: Memo<Duel>,
    /// What the board shows of the nim values: nothing while a position is set up.
    overlay: Memo<Overlay>,
    editing: Memo<bool>,
    pointing: Pointing,
    /// The card with the board.
    hero: NodeRef<Section>,
}

impl PlayState {
    /// Brings the board into view, after something below it has changed the game.
    fn show_board(self) {
        if let Some(hero) = self.hero.get().filter(|it| it.get_bounding_client_rect().top() < 0.0) {
            hero.scroll_into_view();
        }
    }
}

#[component]
fn PlayPage(play: RwSignal<Play>, field: DeskState) -> impl IntoView {
    let duel = Memo::new(move |_| play.read().duel().clone());
    let editing = Memo::new(move |_| play.read().draft().is_some());
    let overlay =
        Memo::new(move |_| if editing.get() { Overlay::Off } else { play.read().overlay() });
    let state = PlayState {
        play,
        duel,
        overlay,
        editing,
        pointing: Pointing::default(),
        hero: NodeRef::new(),
    };
    let edit = move || {
        play.write().edit();
        state.show_board();
    };
    let start_from = move |position| {
        play.write().start_from(position);
        state.show_board();
    };
    view! {
        <Hero state />
        <Show when=|| !address::is_embedded()>
            <Show when=move || overlay.get() != Overlay::Off>
                <overlay::OverlayCard state />
            </Show>
            <div class="below no-print">
                <games::MyGames state />
                <PositionField state=field on_position=start_from />
                <Button label=EDIT hook="edit" class="link" disabled=editing on_click=edit />
            </div>
        </Show>
    }
}

/// The board with all that belongs beside it. In a widget or on a projector it is bare.
#[component]
fn Hero(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, overlay, editing, pointing, hero } = state;
    let (is_full_screen, set_full_screen) = signal(false);
    events::listen(&document(), "fullscreenchange", move || {
        set_full_screen.set(document().fullscreen_element().is_some());
    });
    let is_bare = Memo::new(move |_| address::is_embedded() || is_full_screen.get());
    let size = Memo::new(move |_| play.read().position().size());
    let picture = move || match play.read().draft() {
        Some(draft) => Picture::of(draft, Rules::Classic),
        None => Picture::of_duel(&duel.read(), overlay.get())
            .advising(play.read().guidance().flatten().and_then(MirrorStep::square)),
    };
    view! {
        <section node_ref=hero class="hero play" class:bare=is_bare style:--squares=move || size.get().to_string()>
            <p class="stake">{move || stake(&duel.read())}</p>
            <DuelStatus
                duel
                headline=move || editing.get().then(|| EDITING.get())
                story=move || editing.get().then(|| EDITING_HOW.get())
            />
            <DuelBoard
                duel
                picture
                pointing
                paused=editing
                on_pick=move |square| play.write().pick(square)
                on_reply=move |()| play.write().reply()
            />
            <overlay::Equation state />
            <toolbar::Toolbar state is_bare is_full_screen />
            <Show when=move || play.read().is_reviewing() && !editing.get()>
                <review::Review state />
            </Show>
            <advice::Advice state is_bare />
            <Show when=move || !is_bare.get()>
                <settings::Settings state />
                <sharing::Sharing state />
            </Show>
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
