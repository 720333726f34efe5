//! The Missions page: the list, which also leads to the puzzles, or one mission.

mod list;
mod mission;
mod offers;
mod text;

use leptos::prelude::*;

use crate::model::address::{Address, BadValue, Page};
use crate::model::missions::MissionsLink;
use crate::model::store::Store;
use crate::ui::components::Show;
use crate::ui::page::{Arrival, PageState, Visit};
use list::MissionList;
use mission::MissionDuel;

/// The page's state. The games at each mission are in the store.
#[derive(Clone, Copy)]
struct Missions {
    store: StoredValue<Store>,
    link: RwSignal<MissionsLink>,
}

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(Missions {
        store: StoredValue::new(visit.store()),
        link: visit.state(MissionsLink::default()),
    })
}

impl PageState for Missions {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        self.link.set(MissionsLink::read(arrival.query)?);
        Ok(())
    }

    fn address(&self) -> Address {
        self.link.get().into()
    }

    fn way_back(&self, _in_sight: bool) -> Address {
        Page::Missions.into()
    }

    fn view(&self) -> AnyView {
        view! { <MissionsPage missions=*self /> }.into_any()
    }
}

#[component]
fn MissionsPage(missions: Missions) -> impl IntoView {
    let Missions { store, link } = missions;
    view! {
        <Show when=move || link.read().mission.is_none()>
            <MissionList store />
        </Show>
        // Keyed, so that each mission gets a view of its own.
        <For each=move || link.read().mission key=|mission| *mission let:mission>
            <MissionDuel store mission />
        </For>
    }
}
