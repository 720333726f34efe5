//! The address and the state of the pages, each following the other.

use leptos::prelude::*;

use super::address;
use super::link::{Link, Page, Route};
use super::live::effect;
use super::nim::Explorer;
use super::play::Play;
use super::problem::Problem;
use super::storage::saved;
use super::table::Table;
use super::{Language, board, browser};

/// The state of every page lives here, so that a game, a table or a long run outlasts a look at
/// another page.
#[derive(Clone, Copy)]
pub struct Site {
    pub page: RwSignal<Page>,
    pub play: Play,
    pub table: Table,
    pub explorer: Explorer,
    /// What is wrong with the link that was opened.
    pub complaint: RwSignal<Option<Problem>>,

    memory: StoredValue<Memory>,
    rewrite: Trigger,
}

struct Memory {
    /// The language where the link names none.
    preferred: Language,
    /// The address as it was last read or written.
    fragment: String,
    /// What the page showed when the link was opened. Until that changes a complaint stays, and a
    /// refused link stays in the address, for its owner to mend.
    opened: Route,
    refused: bool,
}

impl Site {
    /// Opens the address, and keeps following it.
    pub fn start() -> Self {
        let spoken = || {
            window()
                .navigator()
                .languages()
                .iter()
                .find_map(|tag| Language::from_tag(&tag.as_string()?))
        };
        let preferred = saved::language().or_else(spoken).unwrap_or(Language::English);
        let site = Self {
            page: RwSignal::new(Page::Play),
            play: Play::new(),
            table: Table::new(),
            explorer: Explorer::new(),
            complaint: RwSignal::new(None),

            memory: StoredValue::new(Memory {
                preferred,
                fragment: String::new(),
                opened: Route::Resume,
                refused: false,
            }),
            rewrite: Trigger::new(),
        };

        untrack(|| site.read_address());
        browser::listen(window().into(), "hashchange", Box::new(move || site.read_address()));
        effect(move || site.write_address());
        site
    }

    /// What `page` shows now.
    pub fn route(self, page: Page) -> Route {
        match page {
            Page::Play => Route::Play(self.play.setup()),
            Page::Table => Route::Table(self.table.columns()),
            Page::Nim => Route::Nim(self.explorer.upto()),
            Page::Learn => Route::Learn,
        }
    }

    pub fn choose_language(self, language: Language) {
        saved::keep_language(language);
        self.memory.write_value().preferred = language;
        address::named_language().update(|named| *named = named.and(Some(language)));
        language.make_current();
    }

    fn read_address(self) {
        let fragment = address::fragment();
        let Link { page, route, language, complaint } = Link::read(&fragment);
        let refused = route.is_none();
        match route.unwrap_or_else(|| self.route(page)) {
            Route::Resume => self.play.resume(),
            Route::Play(setup) => self.play.open(setup),
            Route::Table(columns) => self.table.open(columns),
            Route::Nim(upto) => self.explorer.open(upto),
            Route::Learn => {}
        }
        let preferred = self.memory.read_value().preferred;
        self.memory.set_value(Memory { preferred, fragment, opened: self.route(page), refused });
        language.unwrap_or(preferred).make_current();
        address::named_language().set(language);
        self.complaint.set(complaint.map(Problem::from));
        if self.page.get() != page {
            self.page.set(page);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }

    fn write_address(self) {
        self.rewrite.track();
        let route = self.route(self.page.get());
        let wanted = address::href(&route);
        let mut memory = self.memory.write_value();
        if route != memory.opened {
            (memory.opened, memory.refused) = (Route::Resume, false);
            self.complaint.maybe_update(|complaint| complaint.take().is_some());
        }
        drop(memory);
        // A new address keeps the browser busy for about as long as a long board takes to paint.
        if matches!(route, Route::Play(setup) if board::is_long(setup.game.start().size())) {
            browser::after_paint(Box::new(move || self.replace_address(&wanted)));
        } else {
            self.replace_address(&wanted);
        }
    }

    fn replace_address(self, wanted: &str) {
        let mut memory = self.memory.write_value();
        // An address that has changed and is still to be read must not be written over.
        if !memory.refused && memory.fragment == address::fragment() {
            address::replace(wanted, self.rewrite);
            memory.fragment = address::fragment();
        }
    }
}
