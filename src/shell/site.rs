//! The address and the page in sight, each following the other.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::doors;
use super::visited::Visited;
use crate::platform::events;
use crate::platform::time::Timer;
use crate::shared::browser::address::{self, Entry};
use crate::shared::browser::storage;
use crate::shared::model::address::{Address, BadValue, Fragment, Frame, Page, Query};
use crate::shared::model::language::LanguageChoice;
use crate::shared::model::store::Store;
use crate::shared::page::{Arrival, Visit};
use crate::text;
use crate::text::Language;

/// How long what is in sight stays while a page's code is on its way. A quick page then never
/// flashes a notice.
const PATIENCE: Duration = Duration::from_millis(400);
/// How long after its start the first page counts as at rest.
const REST: Duration = Duration::from_secs(1);

/// How far the code of the page in sight has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Code {
    Coming,
    Missing,
    Here,
}

#[derive(Clone, Copy)]
pub struct Site {
    pub shown: RwSignal<Option<(Page, Code)>>,
    pub visit: Visit,
    language: RwSignal<LanguageChoice>,
    visited: Visited,
    /// The history entry as it was last read or written.
    entry: StoredValue<Option<Entry>>,
    /// The last link asked for, while it waits for its page's code.
    waiting: StoredValue<Option<Request>>,
    opened: RwSignal<Opened>,
}

struct Request {
    entry: Entry,
    link: Fragment,
    way: Way,
}

/// How a person came to an address.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// The visit begins with it.
    First,
    Link,
    /// By a link to where they were already.
    Again,
    /// By Back or Forward.
    History,
}

/// How the last address was opened.
#[derive(Clone, Default)]
struct Opened {
    /// Counts the addresses opened.
    number: u32,
    /// What is wrong with it, and what the page showed then.
    complaint: Option<(BadValue, Address)>,
    /// Whether that kept it from opening.
    refused: bool,
}

impl Site {
    /// Opens the address, and keeps following it.
    pub fn start() -> Self {
        // A widget in someone's page leaves the reader's own data alone.
        let store = if address::is_embedded() { Store::in_memory() } else { storage::local() };
        let language = RwSignal::new(LanguageChoice::new(store.clone(), browser_language()));
        text::follow(move || language.read().current());
        let (shown, visited, opened) =
            (RwSignal::new(None), Visited::default(), RwSignal::default());
        let visit = Visit {
            store: StoredValue::new(store),
            page_changed: Trigger::new(),
            complaint: standing_complaint(opened, visited),
            way_back: Callback::new(move |page: Page| {
                let in_sight = shown.get() == Some((page, Code::Here));
                visited.state(page).map_or(page.into(), |state| state.way_back(in_sight))
            }),
        };
        provide_context(visit);
        let (entry, waiting) = Default::default();
        let site = Self { shown, visit, language, visited, entry, waiting, opened };

        untrack(|| site.read_address());
        for event in ["popstate", "hashchange"] {
            events::listen(&window(), event, move || site.read_address());
        }
        address::on_link_to_here(move || site.ask_for(Entry::current(), Way::Again));
        site.write_address();
        site
    }

    /// What `page` shows now, or is asked to show.
    pub fn address(self, page: Page) -> Address {
        self.visited.state(page).map_or(page.into(), |state| state.address())
    }

    pub fn view(self, page: Page) -> AnyView {
        self.visited.state(page).map(|state| state.view()).into_any()
    }

    /// The person picks a language.
    pub fn choose(self, language: Language) {
        self.language.write().choose(language);
        address::set_frame(Frame { language: self.language.read().named, ..address::frame() });
    }

    /// Fetches the code of `page`, and opens the link that waits for it by then.
    pub fn load(self, page: Page) {
        let is_wanted =
            move || self.waiting.read_value().as_ref().is_some_and(|it| it.link.page == page);
        let notice = move || {
            if is_wanted() {
                self.show(page, Code::Coming, false);
            }
        };
        let timer = Timer::after(PATIENCE, notice);
        spawn_local(async move {
            let start = doors::load(page).await;
            drop(timer);
            match start {
                _ if !is_wanted() => {}
                Ok(start) => {
                    let is_first = self.visited.add(page, || start(self.visit));
                    self.open_waiting(page);
                    if is_first && !address::is_embedded() {
                        let fetch = || spawn_local(async { _ = doors::fetch_ahead().await });
                        Timer::after(REST, fetch).forget();
                    }
                }
                Err(_) => self.show(page, Code::Missing, false),
            }
        });
    }

    /// Keeps the history entry up to date, without adding another.
    fn write_address(self) {
        let retry = Trigger::new();
        Effect::new(move || {
            retry.track();
            let Some(state) = self.shown.get().and_then(|(page, _)| self.visited.state(page))
            else {
                return;
            };
            let wanted = Entry {
                fragment: state.address().write(address::frame()),
                state: Some(state.bookmark().unwrap_or_default()),
            };
            // A refused link stays in the address, for its owner to mend.
            let refused = self.opened.read().refused && self.visit.complaint.read().is_some();
            let unread = self.entry.get_value() != Some(Entry::current());
            if !refused && !unread && self.waiting.read_value().is_none() {
                // Browsers refuse a burst of these.
                if !wanted.replace() {
                    Timer::after(Duration::from_millis(500), move || retry.notify()).keep();
                }
                self.entry.set_value(Some(Entry::current()));
            }
        });
    }

    fn read_address(self) {
        let entry = Entry::current();
        let way = match self.entry.get_value() {
            Some(before) if before == entry => return,
            None => Way::First,
            // Only the app gives an entry a state.
            Some(_) if entry.state.is_some() => Way::History,
            Some(_) => Way::Link,
        };
        self.ask_for(entry, way);
    }

    fn ask_for(self, entry: Entry, way: Way) {
        self.entry.set_value(Some(entry.clone()));
        let link = Fragment::read(&entry.fragment);
        if link.frame.embedded != address::is_embedded() {
            return address::reload();
        }
        if way != Way::History {
            self.language.write().named = link.frame.language;
        }
        address::set_frame(Frame { language: self.language.read().named, ..link.frame });
        let page = link.page;
        self.waiting.set_value(Some(Request { entry, link, way }));
        if self.visited.state(page).is_some() { self.open_waiting(page) } else { self.load(page) }
    }

    fn open_waiting(self, page: Page) {
        let request = self.waiting.write_value().take();
        let (Some(Request { entry, link, way }), Some(state)) = (request, self.visited.state(page))
        else {
            return;
        };
        let is_as_left = entry.fragment == state.address().write(link.frame);
        let is_familiar = way == Way::History || (way != Way::Again && is_as_left);
        let open = |query: &Query, bookmark: Option<&str>| {
            let mut arrival =
                Arrival { query, bookmark, is_first: way == Way::First, warning: None };
            state.open(&mut arrival).map(|()| arrival.warning)
        };
        let result = link.query.and_then(|query| open(&query, entry.state.as_deref()));
        let refused = result.is_err();
        if refused {
            let as_it_is = Query::read(&Query::write(&state.address().pairs));
            _ = open(&as_it_is, state.bookmark().as_deref());
        }
        let complaint = result.map_or_else(Some, |warning| link.complaint.or(warning));
        let complaint = complaint.map(|bad| (bad, state.address()));
        let number = self.opened.read().number + 1;
        self.opened.set(Opened { number, complaint, refused });
        self.show(page, Code::Here, is_familiar);
    }

    fn show(self, page: Page, code: Code, is_familiar: bool) {
        let left = self.shown.get().map(|(left, _)| left);
        self.visited.scroll(left, page, is_familiar);
        self.shown.set(Some((page, code)));
        if left != Some(page) {
            self.visit.page_changed.notify();
        }
    }
}

/// What is wrong with the link that was opened, until the page has moved on from it.
fn standing_complaint(opened: RwSignal<Opened>, visited: Visited) -> Signal<Option<BadValue>> {
    let standing = Memo::new(move |before: Option<&(u32, Option<BadValue>)>| {
        let Opened { number, complaint, .. } = opened.get();
        let gone = before == Some(&(number, None));
        let holds = |(_, shown): &(BadValue, Address)| {
            !gone && visited.state(shown.page).is_some_and(|state| state.address() == *shown)
        };
        (number, complaint.filter(holds).map(|(bad, _)| bad))
    });
    Signal::derive(move || standing.get().1)
}

fn browser_language() -> Option<Language> {
    window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?))
}
