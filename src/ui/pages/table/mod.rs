//! The Table page: the trasto, the count table, and one column in detail.

mod below;
mod boards;
mod cell;
mod double_tap;
mod exports;
mod files;
mod formula;
mod grid;
mod heading;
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
use crate::ui::components::{Link, Show};
use crate::ui::page::{Arrival, PageState, Visit};
use crate::ui::platform::address;
use crate::ui::text::common::GROUP_MARK;
use double_tap::DoubleTap;
use grid::Grid;
use text::*;
use trasto::Trasto;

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
        self.model.read().link().clone().into()
    }

    fn view(&self) -> AnyView {
        view! { <TablePage table=*self /> }.into_any()
    }
}

#[component]
fn TablePage(table: Table) -> impl IntoView {
    let double_tap = DoubleTap::new(table);
    let is_whole_page = !address::is_embedded();
    view! {
        <div
            class="count-page"
            class:answered=move || trasto::answer(&table.model.read()).is_some()
            style=("--group-mark", || format!("'{}'", GROUP_MARK.get()))
            on:click:capture=move |event| double_tap.swallow_second(&event)
        >
            <p class="intro">{INTRO}</p>
            <OwnTable table />
            <Trasto table />
            <Grid table double_tap />
            {is_whole_page.then(|| view! { <below::Below table /> })}
        </div>
    }
}

/// The way back from a link to the person's own columns.
#[component]
fn OwnTable(table: Table) -> impl IntoView {
    let model = table.model;
    let count = move || model.read().own_beyond().map_or(0, |(_, count)| count);
    let own = move || {
        Address::from(model.read().own_beyond().map(|(link, _)| link.clone()).unwrap_or_default())
    };
    view! {
        <Show when=move || count() != 0>
            <p class="own-table">
                <span>{move || OWN_TABLE_HAS.with([&count()])}</span> " "
                <Link to=own hook="own-table">{TO_OWN_TABLE}</Link>
            </p>
        </Show>
    }
}
