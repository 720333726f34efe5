//! The headings of the table's rows and columns.

use engine::count::{Digits, Row};
use leptos::prelude::*;

use super::Table;
use super::cell::{Heading, heading};
use super::number::Number;
use super::text::{CHOOSE_COLUMN, REMOVE_COLUMN};
use crate::pages::table::model::Table as Model;
use crate::shared::browser::address;
use crate::text::grouped;

#[component]
pub fn RowHeading(row: Row) -> impl IntoView {
    let Heading { name, why, formula, sequence } = heading(row);
    let link = |sequence| {
        view! {
            <a href=format!("https://oeis.org/{sequence}") target="_blank" rel="noreferrer" translate="no">
                {format!("OEIS {sequence}")}
            </a>
        }
    };
    view! {
        <th scope="row">
            {name} " " <span class="formula" translate="no">{formula}</span> " "
            <small>{why}</small> " " {sequence.map(link)}
        </th>
    }
}

/// The size, which chooses its column, and the × of a column that was picked.
#[component]
pub fn ColumnButtons(table: Table, n: u64, is_picked: bool, chosen: Memo<u64>) -> impl IntoView {
    // All the detail that a widget has is the trasto's answer.
    let choose = if address::is_embedded() { Model::ask_for } else { Model::choose };
    let remove = move |_| table.act(|model| model.remove(n));
    let remover = move || {
        let label = move || REMOVE_COLUMN.with([&grouped(&n)]);
        view! {
            <button type="button" class="remove" data-testid="remove-column" aria-label=label title=label on:click=remove>
                "×"
            </button>
        }
    };
    view! {
        <div>
            <button
                type="button"
                class="choose"
                aria-label=move || CHOOSE_COLUMN.with([&grouped(&n)])
                aria-pressed=move || (chosen.get() == n).to_string()
                on:click=move |_| table.act(|model| choose(model, n))
            >
                <Number digits=Digits::exact(&n) />
            </button>
            {is_picked.then(remover)}
        </div>
    }
}
