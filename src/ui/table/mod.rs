//! The Table page: the count table, its trasto, and one column in detail.

mod boards;
mod export;
mod formula;
mod grid;
mod lengths;
mod number;
mod state;
mod trasto;

use leptos::prelude::*;

pub use state::Table;

use super::live::{live, memo};
use super::text::grouped;
use super::text::table::{DETAIL, INTRO, RECURRENCE, RECURRENCE_FORMULA, RECURRENCE_WHY};
use super::widgets::{Card, prose};

#[component]
pub fn TablePage(table: Table) -> impl IntoView {
    let chosen = memo(move || table.sheet.read().chosen);
    view! {
        {prose("intro", INTRO.live())}
        <div class="table-top">
            <trasto::Trasto table />
            <grid::Grid table chosen />
            <Card title=RECURRENCE class="recurrence">
                {prose("formula", RECURRENCE_FORMULA.live())}
                {prose("note", RECURRENCE_WHY.live())}
            </Card>
        </div>
        <export::More table />
        <h2 class="part">{live(move || DETAIL.with([&grouped(&chosen.get())]))}</h2>
        <div class="cards">
            <lengths::Lengths table chosen />
            <formula::Formula table chosen />
        </div>
        <boards::Boards chosen />
    }
}
