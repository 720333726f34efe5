//! The table itself.

use leptos::prelude::*;

use super::state::Sheet;
use super::{Table, number};
use crate::count::{BY_LENGTH_LIMIT, Digits, EXACT_LIMIT, NIM_LIMIT};
use crate::jobs::{Column, Row};
use crate::nim::Nimber;
use crate::ui::browser;
use crate::ui::live::{dynamic, each, effect, live, memo, on};
use crate::ui::text::common::{COPY, TABLE_TITLE};
use crate::ui::text::table::*;
use crate::ui::text::{Text, grouped};
use crate::ui::widgets::{Button, CopyButton, Scroller};

/// Each row's heading, and the line that explains it.
const HEADINGS: [(Text, Text); Row::ALL.len()] = [
    (SHORTEST, SHORTEST_WHY),
    (LONGEST, LONGEST_WHY),
    (GAMES, GAMES_WHY),
    (ORDERS, ORDERS_WHY),
    (NIM, NIM_WHY),
];

#[component]
pub fn Grid(table: Table, chosen: Memo<u64>) -> impl IntoView {
    // The column grows when its numbers arrive, and is then brought into view again.
    let complete = memo(move || {
        table.sheet.read().column(chosen.get()).is_some_and(|column| column.is_complete())
    });
    effect(move || {
        let (n, _) = (chosen.get(), complete.get());
        if !table.sheet.read_untracked().link.picked.contains(&n) {
            return;
        }
        request_animation_frame(move || {
            if let (Some(scroller), Some(heading)) =
                (browser::find(".grid"), browser::find(&format!("[data-column='{n}']")))
            {
                scroller.set_scroll_left(0);
                browser::reveal(&scroller, &heading);
            }
        });
    });
    let across = move |make: &dyn Fn(&Sheet, &Column) -> AnyView| {
        let sheet = table.sheet.read();
        each(&sheet.columns, |column| make(&sheet, column))
    };
    let row = move |row: Row| {
        let (name, why) = HEADINGS[row as usize];
        view! {
            <tr>
                <th scope="row">{name.live()} " " <small>{why.live()}</small></th>
                {dynamic(move || across(&|sheet, column| cell(table, sheet, column, row)))}
            </tr>
        }
    };
    view! {
        <Scroller label=TABLE_TITLE class="grid">
            <table>
                <thead>
                    <tr>
                        <th scope="row">{BOARD_SIZE.live()}</th>
                        {dynamic(move || across(&|sheet, column| heading(table, sheet, column.n)))}
                    </tr>
                </thead>
                <tbody>{each(Row::ALL, |each_row| row(each_row).into_any())}</tbody>
            </table>
        </Scroller>
    }
}

fn heading(table: Table, sheet: &Sheet, n: u64) -> AnyView {
    let size = grouped(&n);
    let remover = each(sheet.link.picked.iter().find(|&&picked| picked == n), |_| {
        view! { <button type="button" class="remove" data-testid="remove-column" aria-label=REMOVE_COLUMN.with([&size]) on:click=on(move |_| table.remove(n))>"×"</button> }.into_any()
    });
    view! {
        <th scope="col" data-column=n.to_string() class=shade(sheet, n)>
            <button type="button" aria-label=CHOOSE_COLUMN.with([&size]) aria-pressed=(sheet.chosen == n).to_string() on:click=on(move |_| table.sheet.write().chosen = n)>
                {size.clone()}
            </button>
            {remover}
        </th>
    }
    .into_any()
}

fn shade(sheet: &Sheet, n: u64) -> &'static str {
    if sheet.chosen == n { "chosen" } else { "" }
}

fn cell(table: Table, sheet: &Sheet, column: &Column, row: Row) -> AnyView {
    let (n, digits) = (column.n, column.digits(row));
    let hooks = digits.as_ref().map(number::hooks).unwrap_or_default();
    let hook = |name: &str| hooks.iter().find(|hook| hook.0 == name).map(|hook| hook.1.clone());
    let small = |text: String| view! { <small>{text}</small> }.into_any();
    let past = |limit: u64| PAST_LIMIT.with([&grouped(&limit)]);

    let rest = match (row, &digits) {
        (Row::Nim, Some(_)) => small(if column.nim == Some(Nimber::ZERO) { SECOND } else { FIRST }.get()),
        (_, Some(digits)) if digits.short().is_some() => ().into_any(),
        (_, Some(Digits::Exact(text))) => savers(format!("treblecross-{}-{n}.txt", row.name()), text.clone()),
        (Row::Games, _) if n > EXACT_LIMIT => small(ONLY_ENDS.with([&grouped(&EXACT_LIMIT)])),
        (Row::Orders, _) if n > BY_LENGTH_LIMIT => small(past(BY_LENGTH_LIMIT)),
        (Row::Nim, _) if n > NIM_LIMIT && n % 2 == 1 => small(format!("{} {}", ODD_WINS.get(), past(NIM_LIMIT))),
        (Row::Nim, _) if n > NIM_LIMIT => small(past(NIM_LIMIT)),
        _ if sheet.stopped.contains(&n) => view! { <Button label=FINISH hook="finish-column" press=move || table.go_on(Some(n)) /> }.into_any(),
        _ => small(PENDING.get()),
    };
    view! {
        <td
            class=shade(sheet, n)
            data-n=n.to_string()
            data-row=row.name()
            data-value=hook("data-value")
            data-digits=hook("data-digits")
            data-head=hook("data-head")
            data-tail=hook("data-tail")
            data-exact=hook("data-exact")
        >
            <div inner_html=digits.as_ref().map(number::html).unwrap_or_default()></div>
            {rest}
        </td>
    }
    .into_any()
}

fn savers(file: String, text: std::sync::Arc<str>) -> AnyView {
    let copied = text.clone();
    view! {
        <div class="row">
            <CopyButton label=COPY hook="copy-digits" text=live(move || copied.to_string()) />
            <Button label=DOWNLOAD hook="download-digits" press=move || browser::download(&file, &format!("{text}\n")) />
        </div>
    }
    .into_any()
}
