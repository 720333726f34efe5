//! The Missions page: the list, which also leads to the puzzles, or one mission.

mod carry;
mod list;
mod merge;
mod mission;
mod offers;
mod qr;
mod reward;
mod story;

use leptos::prelude::*;

use super::model::MissionsLink;
use super::text;
use crate::shared::model::address::{Address, BadValue, Page};
use crate::shared::model::progress::{Backup, BadProgress, Progress};
use crate::shared::model::store::Store;
use crate::shared::page::{Arrival, PageState, Visit};
use list::MissionList;
use merge::Merge;
use mission::MissionDuel;

/// The page's state. The games at each mission are in the store.
#[derive(Clone, Copy)]
struct Missions {
    store: StoredValue<Store>,
    link: RwSignal<MissionsLink>,
    offer: RwSignal<Offer>,
    /// Whether the list is to open at Dr. No's file.
    seeks_file: StoredValue<bool>,
}

/// The progress of another browser, which the link or a file brought.
#[derive(Clone, PartialEq, Eq)]
enum Offer {
    None,
    /// As the link has it.
    Waiting(String),
    /// The file's name, and what it holds.
    File(String, Result<Box<Backup>, BadProgress>),
    Merged,
}

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(Missions {
        store: StoredValue::new(visit.store()),
        link: visit.state(MissionsLink::default()),
        offer: visit.state(Offer::None),
        seeks_file: StoredValue::new(false),
    })
}

impl PageState for Missions {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        let link = MissionsLink::read(arrival.query)?;
        let offered = arrival.query.text(Progress::KEY);
        self.link.set(if offered.is_some() { MissionsLink::default() } else { link });
        self.offer.set(offered.map_or(Offer::None, |text| Offer::Waiting(text.into())));
        Ok(())
    }

    fn address(&self) -> Address {
        let address = Address::from(self.link.get());
        match self.offer.get() {
            Offer::Waiting(text) => {
                let escaped = form_urlencoded::byte_serialize(text.as_bytes());
                address.with(Progress::KEY, escaped.collect::<String>())
            }
            _ => address,
        }
    }

    fn way_back(&self, _in_sight: bool) -> Address {
        Page::MISSIONS.into()
    }

    fn view(&self) -> AnyView {
        let missions = *self;
        let mission = Memo::new(move |_| missions.link.read().mission);
        let content = move || match mission.get() {
            Some(mission) => view! { <MissionDuel missions mission /> }.into_any(),
            None => view! { <Merge missions /> <MissionList missions /> }.into_any(),
        };
        content.into_any()
    }
}
