//! The table itself.

use leptos::prelude::*;

use super::state::Shown;
use super::{Table, number};
use crate::count::{BY_LENGTH_LIMIT, Digits, EXACT_LIMIT, NIM_LIMIT};
use crate::jobs::Row;
use crate::nim::Nimber;
use crate::ui::browser;
use crate::ui::live::{dynamic, each, effect, live, memo, on};
use crate::ui::text::common::{COPY, TABLE_TITLE};
use crate::ui::text::table::*;
use crate::ui::text::{Text, grouped};
use crate::ui::widgets::{Button, CopyButton, Scroller};

/// The table has places for a multiple of this many columns, and is built anew when they run out.
const PLACES: u64 = 16;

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
    let places = memo(move || (table.sheet.read().columns.len() as u64).next_multiple_of(PLACES));
    view! {
        <Scroller label=TABLE_TITLE class="grid">{dynamic(move || rows(table, places.get() as usize))}</Scroller>
    }
}

/// Each place has its own memo, so that a change in one column draws no other again.
fn rows(table: Table, places: usize) -> AnyView {
    let places: Vec<_> = (0..places).map(|i| memo(move || table.sheet.read().shown(i))).collect();
    let across = |row: Option<Row>| {
        let draw = move |shown: &Shown| match row {
            Some(row) => cell(table, shown, row),
            None => heading(table, shown),
        };
        each(&places, |&place| dynamic(move || each(&*place.read(), draw)).into_any())
    };
    let row = |row: Row| {
        let (name, why) = HEADINGS[row as usize];
        view! {
            <tr>
                <th scope="row">{name.live()} " " <small>{why.live()}</small></th>
                {across(Some(row))}
            </tr>
        }
        .into_any()
    };
    view! {
        <table>
            <thead><tr><th scope="row">{BOARD_SIZE.live()}</th> {across(None)}</tr></thead>
            <tbody>{each(Row::ALL, row)}</tbody>
        </table>
    }
    .into_any()
}

fn heading(table: Table, shown: &Shown) -> AnyView {
    let n = shown.column.n;
    let size = grouped(&n);
    let remover = each(shown.picked.then_some(()), |()| {
        view! { <button type="button" class="remove" data-testid="remove-column" aria-label=REMOVE_COLUMN.with([&size]) on:click=on(move |_| table.remove(n))>"×"</button> }.into_any()
    });
    view! {
        <th scope="col" data-column=n.to_string() class=shade(shown)>
            <button type="button" aria-label=CHOOSE_COLUMN.with([&size]) aria-pressed=shown.chosen.to_string() on:click=on(move |_| table.sheet.write().chosen = n)>
                {size.clone()}
            </button>
            {remover}
        </th>
    }
    .into_any()
}

fn shade(shown: &Shown) -> &'static str {
    if shown.chosen { "chosen" } else { "" }
}

fn cell(table: Table, shown: &Shown, row: Row) -> AnyView {
    let column = &shown.column;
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
        _ if shown.stopped => view! { <Button label=FINISH hook="finish-column" press=move || table.go_on(Some(n)) /> }.into_any(),
        _ => small(PENDING.get()),
    };
    view! {
        <td
            class=shade(shown)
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
