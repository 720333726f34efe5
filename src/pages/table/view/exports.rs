//! Taking the numbers away: all in one fold.

use engine::count::BY_LENGTH_LIMIT;
use engine::jobs::sheet::{CELL_CHARACTERS, NUMBER_DIGITS};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::Table;
use super::text::*;
use crate::pages::table::model::{Export, Index, OEIS_LINE};
use crate::shared::text::common::CANCEL;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::{Alert, Button, Field, Fold, Only, Spoken, Switch, TextInput};
use crate::text::{InWords, grouped};

#[component]
pub fn Exports(table: Table) -> impl IntoView {
    view! {
        <div class="exports" data-testid="exports">
            <Fold title=EXPORTS open=table.exports_open>
                <Lazy load=files input=table />
            </Fold>
        </div>
    }
}

lazy! {
    fn files(table: Table) -> AnyView, in extras {
        view! { <Sheets table /> <BFile table /> }.into_any()
    }
}

#[component]
fn Sheets(table: Table) -> impl IntoView {
    let export = move |export| move |_| table.act(|model| model.export(export));
    let chosen = table.select(|model| model.chosen());
    let has_lengths = move || chosen.get() <= BY_LENGTH_LIMIT;
    let overflows = table.select(|model| {
        model.columns().iter().any(|column| column.games.count() > CELL_CHARACTERS as u64)
    });
    let contents = move || {
        let mut sentences = vec![
            if has_lengths() {
                SHEET_HOLDS.with([&grouped(&chosen.get())])
            } else {
                SHEET_HOLDS_THE_TABLE.with([&grouped(&BY_LENGTH_LIMIT)])
            },
            SHEET_NUMBERS.with([&NUMBER_DIGITS]),
            CSV_COMMAS.get(),
        ];
        sentences
            .extend(overflows.get().then(|| CELL_TOO_SMALL.with([&grouped(&CELL_CHARACTERS)])));
        sentences.join(" ")
    };
    let awaited = table.select(|model| model.awaited());
    let status = move || match awaited.get() {
        0 if table.files.is_writing() => WRITING.get(),
        0 => String::new(),
        columns => WAITING.with([&columns]),
    };
    view! {
        <section>
            <div class="row">
                <Button label=SPREADSHEET hook="download-sheet" class="primary" on_click=export(Export::Workbook) />
                <Button label=TABLE_CSV hook="download-table" on_click=export(Export::Table) />
                <Only when=has_lengths>
                    <Button label=LENGTHS_CSV hook="download-lengths" on_click=export(Export::Lengths) />
                </Only>
            </div>
            <p class="note">{contents}</p>
            <Spoken hook="export-status" text=status />
            <Only when=move || awaited.get() != 0>
                <div class="row">
                    <Button label=SAVE_NOW hook="export-now" on_click=move || table.act(|model| model.export_now()) />
                    <Button label=CANCEL hook="export-cancel" on_click=move || table.act(|model| model.cancel()) />
                </div>
            </Only>
            <Alert message=move || table.files.complaint() />
        </section>
    }
}

#[component]
fn BFile(table: Table) -> impl IntoView {
    let form = table.select(|model| model.b_file.clone());
    let is_oeis = move || form.read().index() == Index::Oeis;
    let switch = move || {
        let index = if is_oeis() { Index::Board } else { Index::Oeis };
        table.act(|model| model.b_file.set_index(index));
    };
    let long_lines = move || {
        let [term, n] = [Index::Oeis, Index::Board].map(|it| grouped(&it.first_long_line()));
        LONG_LINES.with([&term, &n, &grouped(&OEIS_LINE)])
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(file) = table.act(|model| model.b_file.submit()) {
            table.files.save_b_file(file);
        }
    };
    view! {
        <form on:submit=submit>
            <h3>{B_FILE}</h3>
            <div class="row">
                <Field label=B_FILE_FROM>
                    <TextInput
                        hook="b-file-from"
                        text=move || form.get().from.text
                        on_input=Callback::new(move |text| table.act(|model| model.b_file.from.type_in(text)))
                        invalid=move || form.read().from.problem.is_some()
                    />
                </Field>
                <Field label=B_FILE_TO>
                    <TextInput
                        hook="b-file-to"
                        text=move || form.get().to.text
                        on_input=Callback::new(move |text| table.act(|model| model.b_file.to.type_in(text)))
                        invalid=move || form.read().to.problem.is_some()
                    />
                </Field>
                <button type="submit" data-testid="download-b-file">{DOWNLOAD}</button>
            </div>
            <Alert message=move || form.read().from.problem.words() />
            <Alert message=move || form.read().to.problem.words() />
            <Switch label=OEIS_INDEX hook="b-file-oeis" checked=is_oeis on_click=switch />
            <p class="note">{move || if is_oeis() { OEIS_INDEX_WHY } else { BY_BOARD_WHY }.get()}</p>
            <p class="note" data-testid="b-file-limit">{long_lines}</p>
        </form>
    }
}
