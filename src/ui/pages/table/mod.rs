//! The Table page: the trasto, the count table, and one column in detail.

mod boards;
mod cell;
mod double_tap;
mod exports;
mod files;
mod formula;
mod grid;
mod lengths;
mod number;
mod roots;
mod scrolling;
mod state;
mod text;
mod trasto;

use leptos::prelude::*;

use state::Table;

use crate::model::address::{Address, BadValue};
use crate::model::table::TableLink;
use crate::ui::components::{EmbedButton, Prose, Show, TextForm};
use crate::ui::page::{Arrival, PageState, Visit};
use crate::ui::platform::address;
use crate::ui::text::common::{GROUP_MARK, SHOW};
use crate::ui::text::{InWords, grouped};
use boards::Boards;
use double_tap::DoubleTap;
use exports::Exports;
use formula::Formula;
use grid::Grid;
use lengths::Lengths;
use text::{DETAIL, INTRO, RECURRENCE_WHY, START_AT};
use trasto::Trasto;

const WIDGET_HEIGHT: u32 = 480;

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(Table::new(visit))
}

impl PageState for Table {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        self.show(TableLink::read(arrival.query)?);
        Ok(())
    }

    fn address(&self) -> Address {
        self.link().into()
    }

    fn view(&self) -> AnyView {
        view! { <TablePage table=*self /> }.into_any()
    }
}

#[component]
fn TablePage(table: Table) -> impl IntoView {
    let double_tap = DoubleTap::new(table);
    view! {
        <div
            class="count-page"
            class:answered=move || !table.link().columns.picked.is_empty()
            style=("--group-mark", || format!("'{}'", GROUP_MARK.get()))
            on:click:capture=move |event| double_tap.swallow_second(&event)
        >
            <p class="intro">{INTRO}</p>
            <Trasto table />
            <Grid table double_tap />
            <Show when=|| !address::is_embedded()>
                <Tools table />
                <Detail table />
            </Show>
        </div>
    }
}

#[component]
fn Tools(table: Table) -> impl IntoView {
    let start = table.select(|model| model.start.clone());
    view! {
        <div class="recurrence">
            <Prose class="formula" text="$t(n)=t(n−3)+t(n−4)+t(n−5)$" />
            <Prose class="note" text=RECURRENCE_WHY />
        </div>
        <div class="row count-tools">
            <TextForm
                label=START_AT
                button=SHOW
                hooks=["start-input", "start-apply"]
                text=move || start.get().text
                on_input=Callback::new(move |text| table.act(|model| model.start.type_in(text)))
                on_submit=move || table.act(|model| model.move_start())
                message=move || start.read().problem.words()
            />
            <EmbedButton to=move || Address::from(TableLink::from(table.link().columns)) height=WIDGET_HEIGHT />
        </div>
        <Exports table />
    }
}

#[component]
fn Detail(table: Table) -> impl IntoView {
    view! {
        <h2 class="part">{move || DETAIL.with([&grouped(&table.chosen.get())])}</h2>
        <div class="cards">
            <Lengths table />
            <Formula table />
        </div>
        <Boards table />
    }
}
