//! What a row is called and what one of its cells holds, in the table and in the trasto's answer.

use std::sync::Arc;

use engine::count::{Column, Digits, Row};
use engine::nim::Nimber;
use leptos::prelude::*;

use super::Table;
use super::number::Number;
use super::text::*;
use crate::pages::table::model::Table as Model;
use crate::platform::download;
use crate::shared::browser::address;
use crate::shared::text::common::COPY;
use crate::shared::view::{Button, CopyButton};
use crate::text::{Text, grouped};

/// Outside a widget, the answer has room for this many digits, which is enough for t(1,000).
const MOST_IN_THE_ANSWER: usize = 150;

pub struct Heading {
    pub name: Text,
    pub why: Text,
    pub formula: Option<&'static str>,
    pub sequence: Option<&'static str>,
}

pub fn heading(row: Row) -> Heading {
    let (name, why, formula, sequence) = match row {
        Row::Shortest => (SHORTEST, SHORTEST_WHY, Some("⌈n/5⌉"), None),
        Row::Longest => (LONGEST, LONGEST_WHY, Some("⌈n/3⌉"), None),
        Row::Games => (GAMES, GAMES_WHY, None, Some("A017818")),
        Row::Orders => (ORDERS, ORDERS_WHY, None, None),
        Row::Nim => (NIM, NIM_WHY, None, Some("A071426")),
    };
    Heading { name, why, formula, sequence }
}

/// A column as it stands in the table.
#[derive(Clone, PartialEq)]
pub struct Shown {
    pub column: Arc<Column>,
    pub stopped: bool,
    /// Whether the trasto added it.
    pub picked: bool,
}

impl Shown {
    pub fn of(model: &Model, column: &Arc<Column>) -> Self {
        let picked = model.link().columns.picked.contains(&column.n);
        Self { column: column.clone(), stopped: model.is_stopped(column.n), picked }
    }
}

#[component]
pub fn CellContent(
    table: Table,
    shown: Shown,
    row: Row,
    #[prop(optional)] in_answer: bool,
) -> impl IntoView {
    let Shown { column, stopped, .. } = shown;
    let (n, nim, digits) = (column.n, column.nim, column.digits(row));
    let most =
        if in_answer && !address::is_embedded() { MOST_IN_THE_ANSWER } else { Digits::SHORT };
    let [copy_hook, download_hook, finish_hook] = if in_answer {
        ["copy-answer", "download-answer", "finish-answer"]
    } else {
        ["copy-digits", "download-digits", "finish-column"]
    };

    let has_remark = n > row.limit() || row == Row::Nim && nim.is_some();
    let remark = move || match (row, nim) {
        (Row::Nim, Some(Nimber::ZERO)) => if in_answer { SECOND_WINS } else { SECOND }.get(),
        (Row::Nim, Some(_)) => if in_answer { FIRST_WINS } else { FIRST }.get(),
        (Row::Nim, None) if n % 2 == 1 => format!("{} {}", ODD_WINS.get(), past_limit(row)),
        (Row::Games, _) => ONLY_ENDS.with([&grouped(&row.limit())]),
        _ => past_limit(row),
    };
    let savers = |text: Arc<str>| {
        let (copied, name) = (text.clone(), format!("treblecross-{}-{n}.txt", row.name()));
        view! {
            <div class="row" translate="yes">
                <CopyButton label=COPY hook=copy_hook text=move || copied.to_string() />
                <Button label=DOWNLOAD hook=download_hook on_click=move || _ = download::save(&name, format!("{text}\n")) />
            </div>
        }
    };
    let long_text = match &digits {
        Some(Digits::Exact(text)) if text.len() > Digits::SHORT => Some(text.clone()),
        _ => None,
    };
    let pending = || {
        let content = if stopped {
            let finish = move || table.act(|model| model.finish(n));
            view! { <Button label=FINISH hook=finish_hook on_click=finish /> }.into_any()
        } else {
            view! { <small>{PENDING}</small> }.into_any()
        };
        view! { <div class="row" translate="yes">{content}</div> }
    };
    view! {
        {digits.map(|digits| view! { <Number digits most /> })}
        {has_remark.then(|| view! { " " <small translate="yes">{remark}</small> })}
        {long_text.map(savers)}
        {column.lacks(row).then(pending)}
    }
}

pub fn past_limit(row: Row) -> String {
    PAST_LIMIT.with([&grouped(&row.limit())])
}
