//! The Nim page: the sequence of nim values, as far as anyone cares to go.

mod axis;
mod beat;
mod canvas;
mod database;
mod export;
mod findings;
mod folded;
mod games;
mod gestures;
mod histogram;
mod look_up;
mod picture;
mod plot;
mod run;
mod solver;
mod spectrum;
mod standing;
mod state;
mod storage;
mod tuning;
mod work;

use leptos::prelude::*;

use super::model::NimLink;
use super::text;
use crate::shared::model::address::{Address, BadValue};
use crate::shared::page::{Arrival, PageState, Visit};
use state::{Explorer, State};

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    let state = State::new(visit);
    // Treblecross goes on beside the game that is shown.
    work::run(state.model, state.saver, |model| model.started.then_some(None));
    work::run(state.model, state.saver, |model| model.study().game().map(Some));
    Box::new(state)
}

impl PageState for State {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        NimLink::read(arrival.query).map(|link| self.model.write().open(&link))
    }

    fn address(&self) -> Address {
        self.model.read().link().into()
    }

    fn view(&self) -> AnyView {
        view! { <NimPage state=*self /> }.into_any()
    }
}

#[component]
fn NimPage(state: State) -> impl IntoView {
    let explorer = Explorer::new(state);
    work::measure_beats(state.model);
    view! {
        <section class="hero">
            <games::Games explorer />
            <findings::Answer explorer />
            <plot::Plot explorer />
            <div class="asks no-print">
                <div>
                    <run::Extent explorer />
                    <run::Progress explorer />
                </div>
                <look_up::LookUp explorer />
            </div>
        </section>
        <div class="findings">
            <findings::Verdict explorer />
            <games::Rules explorer />
            <beat::Beat explorer />
            <findings::Extremes explorer />
            <histogram::RareValues explorer />
            <standing::Standing explorer />
            <export::Export explorer />
        </div>
    }
}
