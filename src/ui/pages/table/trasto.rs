//! The gadget that computes any column, with its answer.

use leptos::prelude::*;

use super::cell::{CellContent, Heading, Shown, heading};
use super::text::*;
use super::{Table, number};
use crate::count::Row;
use crate::ui::components::{Alert, Button, Card, Show, Spoken, TextForm};
use crate::ui::text::common::{CANCEL, COMPUTE, PROGRESS, RETRY};
use crate::ui::text::{InWords, grouped};

/// The count comes first: it is what was asked.
const ANSWER_ROWS: [Row; 5] = [Row::Games, Row::Shortest, Row::Longest, Row::Orders, Row::Nim];

#[component]
pub fn Trasto(table: Table) -> impl IntoView {
    let field = table.select(|model| model.trasto.clone());
    let failure = table.select(|model| model.failure());
    view! {
        <Card title=TRASTO class="trasto">
            <TextForm
                label=TRASTO_LABEL
                button=COMPUTE
                class="primary"
                hooks=["trasto-input", "trasto-compute"]
                text=move || field.get().text
                on_input=Callback::new(move |text| table.act(|model| model.trasto.type_in(text)))
                on_submit=move || table.act(|model| model.compute())
                message=move || field.read().problem.words()
            />
            <Working table />
            <Alert message=move || failure.get().words() />
            <Show when=move || failure.read().is_some()>
                <Button label=RETRY hook="retry" on_click=move || table.act(|model| model.retry()) />
            </Show>
            <Answer table />
            <p class="note">{WHAT_IS_A_TRASTO}</p>
        </Card>
    }
}

#[component]
fn Working(table: Table) -> impl IntoView {
    let column = table.select(|model| Some(model.progress()?.n));
    let share = table.select(|model| model.progress().map_or(0.0, |progress| progress.share));
    let doing = move || column.get().map(|n| WORKING_ON.with([&grouped(&n)])).unwrap_or_default();
    view! {
        <div class="under-way" hidden=move || column.read().is_none()>
            <Spoken class="note" hook="trasto-status" text=doing />
            <progress max="100" value=move || (100.0 * share.get()) as u32 aria-label=PROGRESS></progress>
            <Button label=CANCEL hook="trasto-cancel" on_click=move || table.act(|model| model.cancel()) />
        </div>
    }
}

#[component]
fn Answer(table: Table) -> impl IntoView {
    let answer = table.select(|model| Some(Shown::of(model, model.answer()?)));
    let n = Memo::new(move |_| answer.get().map(|shown| shown.column.n));
    let rows = move || {
        answer.get().into_iter().flat_map(|shown| ANSWER_ROWS.map(|row| (shown.clone(), row)))
    };
    let entry = move |(shown, row): (Shown, Row)| {
        let Heading { name, why, .. } = heading(row);
        let hooks = number::hooks(shown.column.digits(row).as_ref());
        view! {
            <div data-answer=row.name() {..hooks}>
                <dt>{name} " " <small>{why}</small></dt>
                <dd><CellContent table shown row in_answer=true /></dd>
            </div>
        }
    };
    view! {
        <div class="answer" aria-live="polite">
            <Show when=move || n.read().is_some()>
                <div data-testid="trasto-result" data-column=n>
                    <h3>{move || n.get().map(|n| ANSWER.with([&grouped(&n)]))}</h3>
                    <dl>
                        <For each=rows key=|(shown, row)| (row.name(), shown.key(*row)) children=entry />
                    </dl>
                </div>
            </Show>
        </div>
    }
}
