//! The chosen column's final boards by their number of crosses.

use std::fmt::Write;

use leptos::prelude::*;

use super::{Table, export, number};
use crate::count::{BY_LENGTH_LIMIT, Digits, longest_game, shortest_game};
use crate::jobs::{self, Column};
use crate::ui::browser;
use crate::ui::live::dynamic;
use crate::ui::text::table::*;
use crate::ui::text::{decimal, grouped};
use crate::ui::widgets::{Button, Card, Scroller, bars};

#[component]
pub fn Lengths(table: Table) -> impl IntoView {
    // The figures can be megabytes, so what is compared is only which column is known.
    let shown = Memo::new(move |_| {
        let sheet = table.sheet.read();
        (
            sheet.chosen,
            sheet.column(sheet.chosen).is_some_and(|column| column.lengths.is_some()),
            sheet.stopped.contains(&sheet.chosen),
        )
    });
    let content = move || {
        let (n, _, stopped) = shown.get();
        let note = |text: String| view! { <p class="muted">{text}</p> }.into_any();
        match table.sheet.read_untracked().column(n).map(|column| &**column) {
            Some(Column { lengths: Some(lengths), .. }) => chart(n, lengths),
            _ if n > BY_LENGTH_LIMIT => note(PAST_LIMIT.with([&grouped(&BY_LENGTH_LIMIT)])),
            _ if stopped => {
                view! { <Button label=FINISH press=move || table.go_on(Some(n)) /> }.into_any()
            }
            _ => note(PENDING.get()),
        }
    };
    view! { <Card title=BY_LENGTH class="lengths">{dynamic(content)}</Card> }
}

fn chart(n: u64, lengths: &jobs::Lengths) -> AnyView {
    let boards: Vec<Digits> = lengths.boards.iter().map(Digits::exact).collect();
    let (shortest, count) = (shortest_game(n), boards.len());
    let mut rows = String::new();
    for (crosses, digits) in (shortest..).zip(&boards) {
        let hooks: String = number::hooks(digits)
            .iter()
            .map(|(name, value)| format!(" {name}='{value}'"))
            .collect();
        _ = write!(
            rows,
            "<tr data-testid=by-length data-crosses={crosses}{hooks}><th scope=row>{crosses}<td>{}",
            number::html(digits)
        );
    }
    let save = move || {
        let line = |(crosses, digits)| format!("{crosses},{}\r\n", export::cell(digits));
        let lines: String = (shortest..).zip(&boards).map(line).collect();
        browser::download(
            &format!("treblecross-by-length-{n}.csv"),
            &format!("crosses,boards\r\n{lines}"),
        );
    };
    let (mean, width) = (lengths.mean_thousandths, if count > 100 { 10 } else { 8 });
    let mean_x = (mean - 1_000 * shortest) / 100 + width as u64 / 2;
    view! {
        <svg class="bars" role="img" aria-label=BY_LENGTH_CHART.get() viewBox=format!("-1 -1000 {} 1000", 10 * count) preserveAspectRatio="none">
            <path d=bars(&mut heights(&lengths.boards), width) />
            <path class="mean" d=format!("M{mean_x} 0V-1000") />
        </svg>
        <p class="axis" aria-hidden="true"><span>{grouped(&shortest)}</span> <span>{CROSSES.get()}</span> <span>{grouped(&longest_game(n))}</span></p>
        <p data-testid="mean-length">{MEAN.with([&decimal(mean as f64 / 1e3, 3)])}</p>
        <Scroller label=BY_LENGTH_CHART class="figures">
            <table>
                <thead><tr><th scope="col">{CROSSES.get()}</th> <th scope="col">{FINAL_BOARDS.get()}</th></tr></thead>
                <tbody inner_html=rows></tbody>
            </table>
        </Scroller>
        <Button label=FIGURES_CSV hook="download-lengths" press=save />
    }
    .into_any()
}

/// Each number in thousandths of the largest, from its first digits. None vanishes altogether.
fn heights(numbers: &[String]) -> impl Iterator<Item = i32> {
    let dropped = numbers.iter().map(String::len).max().unwrap_or(0).saturating_sub(6);
    let leading = move |number: &String| {
        number[..number.len().saturating_sub(dropped)].parse::<u32>().unwrap_or(0)
    };
    let largest = numbers.iter().map(leading).max().unwrap_or(1);
    numbers.iter().map(move |number| (1_000 * leading(number) / largest).max(6) as i32)
}
