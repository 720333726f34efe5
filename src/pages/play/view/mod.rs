//! The Play page.

mod advice;
mod aids;
mod extras;
mod full_screen;
mod games;
mod hero;
mod settings;
mod sharing;
mod steps;
mod talk;
mod toolbar;
mod values;

use leptos::html::Section;
use leptos::prelude::*;
use web_sys::EventTarget;

use super::model::{Bookmark, Complaint, Play};
use super::text;
use crate::platform::{events, focus, layout, time};
use crate::shared::browser::address;
use crate::shared::model::address::{Address, BadValue, Page};
use crate::shared::model::duel::Duel;
use crate::shared::model::games::link::{Overlay, PlayLink};
use crate::shared::model::judging::Desk;
use crate::shared::page::{Arrival, PageState, Visit};
use crate::shared::view::judging::desk::DeskState;
use crate::shared::view::judging::field::PositionField;
use crate::shared::view::{Button, DoubleTapGuard, Only, Pointing};
use text::EDIT;

/// The page's state, which outlasts a look at another page.
struct Playing {
    play: RwSignal<Play>,
    field: DeskState,
}

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    let mut play = Play::new(visit.store(), time::random_seed());
    play.place.mark_arrival();
    let play = visit.state(play);
    for (target, event) in
        [(window().into(), "storage"), (EventTarget::from(document()), "visibilitychange")]
    {
        events::listen(&target, event, move || play.write().catch_up());
    }
    Box::new(Playing { play, field: DeskState::new(visit.state(Desk::beside_a_board())) })
}

impl PageState for Playing {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        if PlayLink::is_in(arrival.query) {
            let link = PlayLink::read(arrival.query, &mut arrival.warning)?;
            self.play.write().follow(link, arrival.bookmark.and_then(Bookmark::read));
        } else {
            self.play.write().resume();
        }
        if arrival.is_first {
            self.play.write().place.mark_arrival();
        }
        Ok(())
    }

    fn address(&self) -> Address {
        self.play.read().link().into()
    }

    fn bookmark(&self) -> Option<String> {
        self.play.read().bookmark().map(|bookmark| bookmark.write())
    }

    fn way_back(&self, in_sight: bool) -> Address {
        if self.play.read().place.is_home(in_sight) { self.address() } else { Page::PLAY.into() }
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
    is_full_screen: ReadSignal<bool>,
    /// Whether the board stands alone, in a widget or on a projector.
    is_bare: Memo<bool>,
    /// The card with the board.
    hero: NodeRef<Section>,
    settings: NodeRef<Section>,
}

impl PlayState {
    /// Makes `change`, and brings what answers it into view: the board, or a complaint.
    fn action(self, change: fn(&mut Play)) -> Callback<()> {
        Callback::new(move |()| {
            change(&mut self.play.write());
            let has_bad_size =
                matches!(self.play.read().screen.complaint(), Some(Complaint::Size(_)));
            match self.settings.get().filter(|_| has_bad_size) {
                Some(settings) => settings.scroll_into_view(),
                None => self.show_board(),
            }
        })
    }

    /// Brings the board into view, after something below it has changed the game.
    fn show_board(self) {
        if let Some(hero) = self.hero.get().filter(|it| it.get_bounding_client_rect().top() < 0.0) {
            hero.scroll_into_view();
        }
    }

    fn show_settings(self) {
        if let Some(settings) = self.settings.get() {
            layout::bring_into_view(&settings);
            focus::focus(&settings);
        }
    }
}

#[component]
fn PlayPage(play: RwSignal<Play>, field: DeskState) -> impl IntoView {
    let (is_full_screen, set_full_screen) = signal(false);
    events::listen(&document(), "fullscreenchange", move || {
        set_full_screen.set(document().fullscreen_element().is_some());
    });
    let editing = Memo::new(move |_| play.read().draft().is_some());
    let state = PlayState {
        play,
        duel: Memo::new(move |_| play.read().duel().clone()),
        overlay: Memo::new(
            move |_| if editing.get() { Overlay::Off } else { play.read().overlay() },
        ),
        editing,
        pointing: Pointing::default(),
        is_full_screen,
        is_bare: Memo::new(move |_| address::is_embedded() || is_full_screen.get()),
        hero: NodeRef::new(),
        settings: NodeRef::new(),
    };
    let start_from = move |position| {
        play.write().start_from(position);
        state.show_board();
    };
    view! {
        <DoubleTapGuard class="play-page">
            <hero::Hero state />
            <Only when=move || !state.is_bare.get()>
                <div class="side no-print">
                    <settings::Settings state />
                    <sharing::Sharing state />
                    <games::MyGames state />
                    <div class="set-up">
                        <PositionField state=field on_position=start_from />
                        <Button label=EDIT hook="edit" class="link" disabled=editing on_click=state.action(Play::edit) />
                    </div>
                </div>
            </Only>
        </DoubleTapGuard>
    }
}
