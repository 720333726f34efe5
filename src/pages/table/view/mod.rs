//! The Table page: the trasto, the count table, and one column in detail.

mod below;
mod boards;
mod cell;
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
mod trasto;

use leptos::prelude::*;

use super::model::{Rows, TableLink};
use super::text;
use crate::shared::browser::address;
use crate::shared::model::address::{Address, BadValue};
use crate::shared::page::{Arrival, PageState, Visit};
use crate::shared::text::common::GROUP_MARK;
use crate::shared::view::{DoubleTapGuard, Link, Only};
use grid::Grid;
use state::Table;
use text::*;
use trasto::Trasto;

/// Makes the page's state, at its first visit.
pub fn start(visit: Visit) -> Box<dyn PageState> {
    Box::new(Table::new(visit))
}

impl PageState for Table {
    fn open(&self, arrival: &mut Arrival) -> Result<(), BadValue> {
        let link = TableLink::read(arrival.query)?;
        if address::is_embedded() {
            self.rows.set(Rows::read(arrival.query)?);
        }
        self.show(link);
        Ok(())
    }

    fn address(&self) -> Address {
        self.rows.read().add_to(self.model.read().link().clone().into())
    }

    fn view(&self) -> AnyView {
        view! { <TablePage table=*self /> }.into_any()
    }
}

#[component]
fn TablePage(table: Table) -> impl IntoView {
    let is_whole_page = !address::is_embedded();
    view! {
        <DoubleTapGuard
            class="count-page"
            style:--group-mark=|| format!("'{}'", GROUP_MARK.get())
        >
            <p class="intro">{if is_whole_page { INTRO } else { WIDGET_INTRO }}</p>
            <OwnTable table />
            <Trasto table />
            <Grid table />
            {is_whole_page.then(|| view! { <below::Below table /> })}
        </DoubleTapGuard>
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
        <Only when=move || count() != 0>
            <p class="own-table">
                <span>{move || OWN_TABLE_HAS.with([&count()])}</span> " "
                <Link to=own hook="own-table">{TO_OWN_TABLE}</Link>
            </p>
        </Only>
    }
}
