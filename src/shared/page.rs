//! What the shell and a page know of each other.

use leptos::prelude::*;
use leptos::reactive::graph::ToAnySource;

use crate::platform::readers;
use crate::shared::model::address::{Address, BadValue, Page, Query};
use crate::shared::model::store::Store;

/// A page's state. It is made at the first visit, and outlasts a look at another page.
pub trait PageState: Send + Sync {
    /// Shows what a link says, or refuses it and changes nothing. Every arrival calls this, also
    /// one by a link to what is shown already.
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue>;

    fn address(&self) -> Address;

    /// What the history entry should hold beside that, for Back and Forward to hand in again.
    fn bookmark(&self) -> Option<String> {
        None
    }

    /// Where the menu leads.
    fn way_back(&self, _in_sight: bool) -> Address {
        self.address()
    }

    /// The page, made anew at each return to it. So are the memos that it reads.
    fn view(&self) -> AnyView;
}

pub struct Arrival<'a> {
    pub query: &'a Query,
    pub bookmark: Option<&'a str>,
    /// Whether the visit begins with it.
    pub is_first: bool,
    /// For the page to set if it opens, but not as it was asked for.
    pub warning: Option<BadValue>,
}

/// What the shell offers a page. It is also a context.
#[derive(Clone, Copy)]
pub struct Visit {
    pub store: StoredValue<Store>,
    pub page_changed: Trigger,
    /// What is wrong with the link that was opened, until the page has moved on from it.
    pub complaint: Signal<Option<BadValue>>,
    /// Where the menu leads for a page.
    pub way_back: Callback<Page, Address>,
}

impl Visit {
    pub fn store(self) -> Store {
        self.store.get_value()
    }

    /// A signal of a page's state.
    pub fn state<T: Send + Sync + 'static>(self, value: T) -> RwSignal<T> {
        let signal = RwSignal::new(value);
        readers::sweep(signal.to_any_source(), self.page_changed);
        signal
    }
}
