//! All that stands below the table. A widget has none of it.

use leptos::prelude::*;

use super::Table;
use super::boards::Boards;
use super::exports::Exports;
use super::formula::Formula;
use super::lengths::Lengths;
use super::text::{DETAIL, RECURRENCE_WHY, START_AT};
use crate::pages::table::model::{Table as Model, TableLink};
use crate::shared::model::address::Address;
use crate::shared::text::common::SHOW;
use crate::shared::view::{EmbedButton, Prose, TextForm};
use crate::text::{InWords, grouped};

const WIDGET_HEIGHT: u32 = 580;

#[component]
pub fn Below(table: Table) -> impl IntoView {
    view! { <Tools table /> <Exports table /> <Detail table /> }
}

#[component]
fn Tools(table: Table) -> impl IntoView {
    let model = table.model;
    let widget = move || Address::from(TableLink { board: None, ..model.read().link().clone() });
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
                text=table.select(|model| model.start.text.clone())
                on_input=Callback::new(move |text| table.act(|model| model.start.type_in(text)))
                on_submit=move || table.act(Model::move_start)
                message=move || model.read().start.problem.words()
            />
            <EmbedButton to=widget height=WIDGET_HEIGHT />
        </div>
    }
}

#[component]
fn Detail(table: Table) -> impl IntoView {
    view! {
        <h2 class="part">{move || DETAIL.with([&grouped(&table.model.read().chosen())])}</h2>
        <div class="cards">
            <Lengths table />
            <Formula table />
        </div>
        <Boards table />
    }
}
