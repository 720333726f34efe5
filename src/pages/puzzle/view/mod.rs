//! The Puzzle page: one position to win, or a worksheet of them.

mod method;
mod outcome;
mod paper;
mod solving;
mod week;
mod worksheet;

use engine::game::{Game, Rules};
use leptos::prelude::*;

use super::model::{NoPuzzle, PuzzleRun};
use super::text;
use crate::shared::model::address::{Address, BadValue, Page};
use crate::shared::model::games::link::PlayLink;
use crate::shared::model::puzzles::{Calendar, Day, PuzzleLink};
use crate::shared::model::store::Store;
use crate::shared::page::{Arrival, PageState, Visit};
use crate::shared::text::common::{DAILY_PUZZLE, OPEN_ON_BOARD};
use crate::shared::view::lazy::Lazy;
use crate::shared::view::training::{Clock, WayBack};
use crate::shared::view::{Alert, Link};
use crate::text::InWords;
use solving::Solving;
use worksheet::{ANSWERS_KEY, Sheet};

/// The page's state. The games at each puzzle are in the store.
#[derive(Clone, Copy)]
struct Puzzle {
    store: StoredValue<Store>,
    link: RwSignal<PuzzleLink>,
    has_answers: RwSignal<bool>,
    /// Whether the link was followed, and not come back to by Back or a reload.
    is_followed: StoredValue<bool>,
    /// The day whose puzzle is on screen.
    in_sight: StoredValue<Option<Day>>,
}

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(Puzzle {
        store: StoredValue::new(visit.store()),
        link: visit.state(PuzzleLink::default()),
        has_answers: visit.state(true),
        is_followed: StoredValue::new(true),
        in_sight: StoredValue::new(None),
    })
}

impl PageState for Puzzle {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        let link = PuzzleLink::read(arrival.query)?;
        self.has_answers.set(arrival.query.number(ANSWERS_KEY, 0..=1)? != Some(0));
        self.is_followed.set_value(arrival.bookmark.is_none());
        // Whoever is looking at an unfinished day, and asks for today's, means today's.
        let calendar = Calendar::load(&self.store.read_value(), Clock::now().today);
        let leaves =
            calendar.unfinished().is_some_and(|day| Some(day) == self.in_sight.get_value());
        let is_today = link == PuzzleLink::Today;
        self.link.set(if is_today && leaves { PuzzleLink::Day(calendar.today) } else { link });
        Ok(())
    }

    fn address(&self) -> Address {
        let address = Address::from(self.link.get());
        if self.has_answers.get() { address } else { address.with(ANSWERS_KEY, "0") }
    }

    fn way_back(&self, _in_sight: bool) -> Address {
        Page::PUZZLE.into()
    }

    fn view(&self) -> AnyView {
        let puzzle = *self;
        let is_sheet = Memo::new(move |_| matches!(*puzzle.link.read(), PuzzleLink::Worksheet(_)));
        let content = move || match is_sheet.get() {
            true => view! { <Lazy load=sheet input=puzzle /> }.into_any(),
            false => puzzle.board(puzzle.link.get()),
        };
        content.into_any()
    }
}

lazy! { fn sheet(puzzle: Puzzle) -> AnyView, in extras { view! { <Sheet puzzle /> }.into_any() } }

impl Puzzle {
    /// The date is read as a link is opened: midnight takes no board away from under a finger.
    fn board(self, link: PuzzleLink) -> AnyView {
        match PuzzleRun::open(self.store.get_value(), &link, Clock::now().today) {
            Ok(mut run) => {
                if self.is_followed.get_value() {
                    run.hand_over();
                }
                self.in_sight.set_value(run.source.day());
                on_cleanup(move || self.in_sight.set_value(None));
                view! { <Solving store=self.store run link /> }.into_any()
            }
            Err(why) => view! { <NothingToSolve why /> }.into_any(),
        }
    }
}

#[component]
fn NothingToSolve(why: NoPuzzle) -> impl IntoView {
    let on_the_board = why.position().cloned().map(|position| {
        let route = Address::from(PlayLink::to(Game::new(position, Rules::Classic)));
        view! { <Link to=route class="button">{OPEN_ON_BOARD}</Link> }
    });
    // After a bad link this view stays, but its message is about the link before.
    let complaint = expect_context::<Visit>().complaint;
    view! {
        <WayBack place="" />
        <Alert message=move || if complaint.read().is_none() { why.words() } else { String::new() } />
        <p class="row">
            <Link to=Address::from(PuzzleLink::Today) class="button primary">{DAILY_PUZZLE}</Link>
            {on_the_board}
        </p>
    }
}
