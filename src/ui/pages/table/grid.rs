//! The table itself.

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::Table;
use super::cell::{CellContent, Heading, Shown, heading};
use super::double_tap::DoubleTap;
use super::number::{Number, hooks};
use super::scrolling::{Scrolling, Side};
use super::text::*;
use crate::count::{Digits, Row};
use crate::model::table::Table as Model;
use crate::ui::components::{Button, Scroller};
use crate::ui::platform::address;
use crate::ui::text::common::TABLE_TITLE;
use crate::ui::text::grouped;

#[component]
pub fn Grid(table: Table, double_tap: DoubleTap) -> impl IntoView {
    let columns = table.select(|model| {
        model.columns().iter().map(|column| Shown::of(model, column)).collect::<Vec<_>>()
    });
    let scrolling = Scrolling::new(table, columns);
    // With a memo, each of up to 1,272 cells would have to look again at every reply of the worker.
    let chosen = StoredValue::new(Selector::new(move || table.chosen.get()));
    let is_chosen = move |n: u64| chosen.read_value().selected(&n);
    let picked = table.select(|model| model.link().columns.picked.clone());

    // All the detail that a widget has is the trasto's answer.
    let choose = if address::is_embedded() { Model::ask_for } else { Model::choose };

    let sizes = move || {
        let picked = picked.read();
        let size = |shown: &Shown| (shown.column.n, picked.contains(&shown.column.n));
        columns.read().iter().map(size).collect::<Vec<_>>()
    };
    let column_heading = move |(n, is_picked): (u64, bool)| {
        let remove = move |event: MouseEvent| {
            double_tap.note_first(&event);
            table.act(|model| model.remove(n));
        };
        let remover = move || {
            let label = move || REMOVE_COLUMN.with([&grouped(&n)]);
            view! {
                <button type="button" class="remove" data-testid="remove-column" aria-label=label title=label on:click=remove>
                    "×"
                </button>
            }
        };
        view! {
            <th scope="col" class:chosen=move || is_chosen(n) data-cut=move || scrolling.cut(n)>
                <div>
                    <button
                        type="button"
                        class="choose"
                        aria-label=move || CHOOSE_COLUMN.with([&grouped(&n)])
                        aria-pressed=move || is_chosen(n).to_string()
                        on:click=move |_| table.act(|model| choose(model, n))
                    >
                        <Number digits=Digits::exact(&n) />
                    </button>
                    {is_picked.then(remover)}
                </div>
            </th>
        }
    };
    let row = move |row: Row| {
        let cell = move |shown: Shown| {
            let (n, hooks) = (shown.column.n, hooks(shown.column.digits(row).as_ref()));
            view! {
                <td class:chosen=move || is_chosen(n) data-cut=move || scrolling.cut(n) data-n=n data-row=row.name() {..hooks}>
                    <CellContent table shown row />
                </td>
            }
        };
        view! {
            <tr>
                <RowHeading row />
                <For each=move || columns.get() key=move |shown| shown.key(row) children=cell />
            </tr>
        }
    };
    view! {
        <div class="comparison">
            <div class="above-grid">
                <p class="note" hidden=address::is_embedded()>{CHOOSE_A_COLUMN}</p>
                <Turner scrolling side=Side::Left />
                <Turner scrolling side=Side::Right />
            </div>
            <Scroller
                label=TABLE_TITLE
                class="grid"
                node_ref=scrolling.frame
                on:scroll=move |_| scrolling.moved()
                on:keyup=move |_| scrolling.reveal_focus()
            >
                <table>
                    <thead>
                        <tr node_ref=scrolling.headings>
                            <th scope="row">{BOARD_SIZE}</th>
                            <For each=sizes key=|size| *size children=column_heading />
                        </tr>
                    </thead>
                    <tbody>{Row::ALL.map(row)}</tbody>
                </table>
            </Scroller>
        </div>
    }
}

#[component]
fn RowHeading(row: Row) -> impl IntoView {
    let Heading { name, why, formula, sequence } = heading(row);
    let link = |sequence| {
        view! {
            <a href=format!("https://oeis.org/{sequence}") target="_blank" rel="noreferrer">
                "OEIS " {sequence}
            </a>
        }
    };
    view! {
        <th scope="row">
            {name} " " {formula.map(|formula| view! { <span class="formula">{formula}</span> })} " "
            <small>{why}</small> " " {sequence.map(link)}
        </th>
    }
}

/// Scrolls by a screenful of columns. It is also the sign that there are more.
#[component]
fn Turner(scrolling: Scrolling, side: Side) -> impl IntoView {
    let (label, symbol, hook) = match side {
        Side::Left => (EARLIER_COLUMNS, "‹", "columns-left"),
        Side::Right => (LATER_COLUMNS, "›", "columns-right"),
    };
    view! {
        <Button
            label
            symbol
            hook
            disabled=move || !scrolling.has_more(side)
            attr:hidden=move || !scrolling.has_more(Side::Left) && !scrolling.has_more(Side::Right)
            on_click=move || scrolling.turn(side)
        />
    }
}
