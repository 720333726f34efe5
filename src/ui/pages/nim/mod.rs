//! The Nim page: the sequence of nim values, as far as anyone cares to go.

mod axis;
mod beat;
mod canvas;
mod controls;
mod export;
mod findings;
mod folded;
mod gestures;
mod histogram;
mod look_up;
mod picture;
mod plot;
mod spectrum;
mod standing;
mod state;
mod storage;
mod text;
mod work;

use leptos::prelude::*;

use state::Explorer;

use crate::model::address::{Address, BadValue};
use crate::model::explorer::NimLink;
use crate::ui::page::{Arrival, PageState, Visit};
use text::INTRO;

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(Explorer::new(visit))
}

impl PageState for Explorer {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        self.show(NimLink::read(arrival.query)?);
        Ok(())
    }

    fn address(&self) -> Address {
        self.link().into()
    }

    fn view(&self) -> AnyView {
        view! { <NimPage explorer=*self /> }.into_any()
    }
}

#[component]
fn NimPage(explorer: Explorer) -> impl IntoView {
    view! {
        <p class="intro">{INTRO}</p>
        <section class="hero">
            <controls::Games explorer />
            <plot::Plot explorer />
            <div class="asks no-print">
                <div>
                    <controls::Extent explorer />
                    <controls::Progress explorer />
                </div>
                <look_up::LookUp explorer />
            </div>
        </section>
        <div class="findings">
            <findings::Verdict explorer />
            <controls::Comparison explorer />
            <beat::Beat explorer />
            <standing::Standing explorer />
            <histogram::RareValues explorer />
            <findings::Extremes explorer />
            <export::Export explorer />
        </div>
    }
}
