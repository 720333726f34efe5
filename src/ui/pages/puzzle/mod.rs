//! The Puzzle page: one position to win, or a worksheet of them.

mod outcome;
mod solving;
mod worksheet;

use leptos::prelude::*;

use crate::game::{Game, Rules};
use crate::model::address::{Address, BadValue, Page};
use crate::model::play::PlayLink;
use crate::model::puzzle::{NoPuzzle, PuzzleLink, PuzzleRun};
use crate::model::store::Store;
use crate::ui::components::training::{WayBack, today};
use crate::ui::components::{Alert, Link, Show};
use crate::ui::page::{Arrival, PageState, Visit};
use crate::ui::text::InWords;
use crate::ui::text::common::{DAILY_PUZZLE, OPEN_ON_BOARD};
use solving::Solving;
use worksheet::WorksheetView;

/// The page's state. The games at each puzzle are in the store.
#[derive(Clone, Copy)]
struct Puzzle {
    store: StoredValue<Store>,
    link: RwSignal<PuzzleLink>,
}

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(Puzzle {
        store: StoredValue::new(visit.store()),
        link: visit.state(PuzzleLink::default()),
    })
}

impl PageState for Puzzle {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        self.link.set(PuzzleLink::read(arrival.query)?);
        Ok(())
    }

    fn address(&self) -> Address {
        self.link.get().into()
    }

    fn way_back(&self, _in_sight: bool) -> Address {
        Page::Puzzle.into()
    }

    fn view(&self) -> AnyView {
        view! { <PuzzlePage puzzle=*self /> }.into_any()
    }
}

#[component]
fn PuzzlePage(puzzle: Puzzle) -> impl IntoView {
    let Puzzle { store, link } = puzzle;
    let sheet = Memo::new(move |_| match link.get() {
        PuzzleLink::Worksheet(sheet) => Some(sheet),
        _ => None,
    });
    // The date is read when a link is opened: midnight takes no board away from under a finger.
    let opened = move || sheet.get().is_none().then(|| (link.get(), today()));
    let open = move |(link, today)| match PuzzleRun::open(store.get_value(), &link, today) {
        Ok(run) => view! { <Solving store run link /> }.into_any(),
        Err(why) => view! { <NothingToSolve why /> }.into_any(),
    };
    view! {
        <For each=opened key=|(link, today)| (link.pairs(), today.number()) children=open />
        <Show when=move || sheet.get().is_some()>
            <WorksheetView
                sheet=Memo::new(move |_| sheet.get().unwrap_or_default())
                on_change=Callback::new(move |sheet| link.set(PuzzleLink::Worksheet(sheet)))
            />
        </Show>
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
