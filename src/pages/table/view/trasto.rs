//! The gadget that computes any column, with its answer.

use engine::count::{Column, Row};
use leptos::prelude::*;

use super::cell::{CellContent, Heading, Shown, heading};
use super::text::*;
use super::{Table, number};
use crate::pages::table::model::{Rows, Table as Model};
use crate::shared::browser::address;
use crate::shared::text::common::{CANCEL, COMPUTE, PROGRESS, RETRY};
use crate::shared::view::{Alert, Button, Card, Only, Spoken, TextForm};
use crate::text::{InWords, grouped};

/// The count comes first: it is what was asked.
const ANSWER_ROWS: [Row; 5] = [Row::Games, Row::Shortest, Row::Longest, Row::Orders, Row::Nim];

#[component]
pub fn Trasto(table: Table) -> impl IntoView {
    let model = table.model;
    let answer = table.select(|model| Some(Shown::of(model, answer(model)?)));
    let doing = table.select(|model| {
        model.progress().map(|work| WORKING_ON.with([&grouped(&work.n)])).unwrap_or_default()
    });
    let percent = move || model.read().progress().map_or(0, |work| (100.0 * work.share) as u32);
    view! {
        <Card title=TRASTO class="trasto">
            <div class="question">
                <TextForm
                    label=TRASTO_LABEL
                    button=COMPUTE
                    class="primary"
                    hooks=["trasto-input", "trasto-compute"]
                    text=table.select(|model| model.trasto.text.clone())
                    on_input=Callback::new(move |text| table.act(|model| model.trasto.type_in(text)))
                    on_submit=move || table.act(Model::compute)
                    message=move || model.read().trasto.problem.words()
                />
                <p class="note">{WHAT_IS_A_TRASTO}</p>
                <div class="under-way" hidden=move || doing.read().is_empty()>
                    <Spoken class="note" hook="trasto-status" text=doing />
                    <progress max="100" value=percent aria-label=PROGRESS></progress>
                    <Button label=CANCEL hook="trasto-cancel" on_click=move || table.act(Model::cancel) />
                </div>
                <Alert message=table.select(|model| model.failure().words()) />
                <Only when=move || model.read().failure().is_some()>
                    <Button label=RETRY hook="retry" on_click=move || table.act(Model::retry) />
                </Only>
            </div>
            <div class="answer" aria-live="polite">
                {move || answer.get().map(|shown| view! { <Answer table shown rows=table.rows.get() /> })}
            </div>
        </Card>
    }
}

/// The answer is all the detail that a widget has, so there it is the chosen column's.
fn answer(model: &Model) -> Option<&std::sync::Arc<Column>> {
    match model.link().chosen {
        Some(chosen) if address::is_embedded() => model.column(chosen),
        _ => model.answer(),
    }
}

#[component]
fn Answer(table: Table, shown: Shown, rows: Rows) -> impl IntoView {
    let n = shown.column.n;
    let entry = |row: Row| {
        let Heading { name, why, .. } = heading(row);
        let hooks = number::hooks(shown.column.digits(row).as_ref());
        let shown = shown.clone();
        view! {
            <div class=["of-", row.name()].concat() data-answer=row.name() {..hooks}>
                <dt>{name} " " <small>{why}</small></dt>
                <dd><CellContent table shown row in_answer=true /></dd>
            </div>
        }
    };
    let entries =
        ANSWER_ROWS.into_iter().filter(|row| rows.0.contains(row)).map(entry).collect_view();
    view! {
        <div data-testid="trasto-result" data-column=n.to_string()>
            <h3>{move || ANSWER.with([&grouped(&n)])}</h3>
            <dl>{entries}</dl>
        </div>
    }
}
