//! Moving the window of columns, and taking the numbers away.

use std::fmt::Write;

use leptos::prelude::*;

use super::Table;
use crate::count::{BY_LENGTH_LIMIT, Digits, ENDS_LIMIT, Ends, counts};
use crate::jobs::Row;
use crate::ui::browser::{self, Download};
use crate::ui::live::{Handler, effect, flag, memo, spawn};
use crate::ui::problem::read_number;
use crate::ui::text::common::SHOW;
use crate::ui::text::table::*;
use crate::ui::widgets::{Button, NumberField, field, text_input};

/// A spreadsheet keeps this many digits of a number,
const NUMBER_DIGITS: usize = 15;
/// and this many characters of a text.
const CELL_CHARACTERS: usize = 32_767;

#[component]
pub fn More(table: Table) -> impl IntoView {
    let (start, start_text) =
        (memo(move || table.sheet.read().link.start), RwSignal::new(String::new()));
    effect(move || start_text.set(start.get().to_string()));
    let from = RwSignal::new("0".to_owned());
    let b_file = move |to: String| {
        let from = read_number(&from.get(), 0..=BY_LENGTH_LIMIT)?;
        let to = read_number(&to, from..=BY_LENGTH_LIMIT)?;
        spawn(save_b_file(from as usize, to as usize));
        Ok(())
    };
    view! {
        <section class="row more" aria-label=MORE.live()>
            <NumberField
                label=START_AT
                button=SHOW
                hooks=["start-input", "start-apply"]
                text=start_text
                apply=Handler::new(move |text: String| read_number(&text, 0..=ENDS_LIMIT).map(|start| table.start_at(start)))
            />
            <div class="range">
                {field(B_FILE_FROM.live(), text_input("b-file-from", from, flag(|| false)))}
                <NumberField label=B_FILE_TO button=DOWNLOAD hooks=["b-file-to", "download-b-file"] text=RwSignal::new("1000".to_owned()) apply=Handler::new(b_file) />
            </div>
            <Button label=TABLE_CSV hook="download-table" press=move || browser::download("treblecross-table.csv", &csv(table)) />
        </section>
    }
}

/// A line for each board.
fn csv(table: Table) -> String {
    let mut text = format!("n,{}\r\n", Row::ALL.map(Row::name).join(","));
    for column in &table.sheet.read().columns {
        let cells = Row::ALL.map(|row| column.digits(row).as_ref().map(cell).unwrap_or_default());
        _ = write!(text, "{},{}\r\n", cell(&Digits::exact(&column.n)), cells.join(","));
    }
    text
}

/// A number that a spreadsheet will not round: a leading apostrophe makes a long one text.
pub fn cell(digits: &Digits) -> String {
    match (digits.whole(), digits.ends()) {
        (Some(text), _) if text.len() <= NUMBER_DIGITS => text.to_owned(),
        (Some(text), _) if text.len() < CELL_CHARACTERS => format!("'{text}"),
        (_, Ends { digits, head, tail }) => format!("{head}...{tail} ({digits} digits)"),
    }
}

async fn save_b_file(from: usize, to: usize) {
    let file = Download::default();
    for (n, count) in counts().enumerate().take(to + 1).skip(from) {
        file.append(format!("{n} {count}\n").as_bytes());
        if n % 256 == 255 {
            browser::breathe().await;
        }
    }
    file.save(&format!("treblecross-games-{from}-{to}.txt"));
}
