//! The table itself.

use std::sync::Arc;

use engine::count::Row;
use leptos::prelude::*;

use super::Table;
use super::cell::{CellContent, Shown};
use super::heading::{ColumnButtons, RowHeading};
use super::number::hooks;
use super::scrolling::{Scrolling, Side};
use super::text::*;
use crate::pages::table::model::Table as Model;
use crate::shared::view::{Button, Only, Spoken};
use crate::text::grouped;

#[component]
pub fn Grid(table: Table) -> impl IntoView {
    let columns = table.select(|model| {
        model.columns().iter().map(|column| Shown::of(model, column)).collect::<Vec<_>>()
    });
    let scrolling = Scrolling::new(table, columns);
    let chosen = table.select(Model::chosen);
    let before_chosen = move || {
        let model = table.model.read();
        (1 + model.place_of(model.chosen()).unwrap_or(0)).to_string()
    };
    let column_heading = move |shown: Shown| {
        let n = shown.column.n;
        view! {
            <th scope="col" data-cut=move || scrolling.cut(n)>
                <ColumnButtons table n is_picked=shown.picked chosen />
            </th>
        }
        .into_any()
    };
    let row = move |row: Row| {
        let cell = move |shown: Shown| {
            let (n, hooks) = (shown.column.n, hooks(shown.column.digits(row).as_ref()));
            view! {
                <td translate="no" data-cut=move || scrolling.cut(n) data-n=n.to_string() data-row=row.name() {..hooks}>
                    <CellContent table shown row />
                </td>
            }
            .into_any()
        };
        view! { <tr><RowHeading row /> {cells(columns, Some(row), Arc::new(cell))}</tr> }
    };
    view! {
        <div class="comparison">
            <AboveGrid table scrolling />
            <div
                node_ref=scrolling.frame
                class="scroller grid"
                role="group"
                tabindex="0"
                aria-label=crate::pages::table::TITLE
                on:scroll=move |_| scrolling.moved()
                on:keyup=move |_| scrolling.reveal_focus()
            >
                <table>
                    <colgroup><col span=before_chosen /> <col class="chosen" /></colgroup>
                    <thead>
                        <tr node_ref=scrolling.headings>
                            <th scope="row">{BOARD_SIZE}</th>
                            {cells(columns, None, Arc::new(column_heading))}
                        </tr>
                    </thead>
                    <tbody>{move || table.rows.get().0.into_iter().map(row).collect_view()}</tbody>
                </table>
            </div>
        </div>
    }
}

/// The cells of `row`, or the headings. Each is drawn again only when what it holds has changed.
fn cells(
    columns: Memo<Vec<Shown>>,
    row: Option<Row>,
    cell: Arc<dyn Fn(Shown) -> AnyView + Send + Sync>,
) -> impl IntoView {
    let key = move |shown: &Shown| match row {
        Some(row) => (shown.column.n, shown.column.lacks(row).then_some(shown.stopped)),
        None => (shown.column.n, Some(shown.picked)),
    };
    view! { <For each=move || columns.get() key children=move |shown| cell(shown) /> }
}

/// What can be done with the columns. The arrows are also the sign that there are more.
#[component]
fn AboveGrid(table: Table, scrolling: Scrolling) -> impl IntoView {
    let removed = table.select(|model| {
        model.last_removed().map(|n| REMOVED.with([&grouped(&n)])).unwrap_or_default()
    });
    let turner = move |side, label, symbol, hook| {
        view! {
            <Button label symbol hook disabled=move || !scrolling.has_more(side) on_click=move || scrolling.turn(side) />
        }
    };
    view! {
        <div class="above-grid">
            <p class="note" hidden=move || !removed.read().is_empty()>{CHOOSE_A_COLUMN}</p>
            <Spoken text=removed hook="removed-column" />
            <Only when=move || !removed.read().is_empty()>
                <Button label=UNDO_REMOVAL hook="restore-column" on_click=move || table.act(Model::restore) />
            </Only>
            <div hidden=move || !scrolling.has_more(Side::Left) && !scrolling.has_more(Side::Right)>
                {turner(Side::Left, EARLIER_COLUMNS, "‹", "columns-left")}
                {turner(Side::Right, LATER_COLUMNS, "›", "columns-right")}
            </div>
        </div>
    }
}
