//! The chosen column's final boards by their number of crosses.

use std::fmt::Write;

use leptos::prelude::*;

use super::{Table, export, number};
use crate::count::{BY_LENGTH_LIMIT, Digits, longest_game, shortest_game};
use crate::jobs::{self, Column};
use crate::ui::browser;
use crate::ui::live::{dynamic, live, memo};
use crate::ui::text::table::*;
use crate::ui::text::{decimal, grouped};
use crate::ui::widgets::{Button, Card, bars, figures, prose};

#[component]
pub fn Lengths(table: Table, chosen: Memo<u64>) -> impl IntoView {
    // The figures can be megabytes, so they are drawn again only when one of these changes.
    let known = memo(move || {
        table.sheet.read().column(chosen.get()).is_some_and(|column| column.lengths.is_some())
    });
    let stopped = memo(move || table.sheet.read().stopped.contains(&chosen.get()));
    let content = move || {
        let (n, known, stopped) = (chosen.get(), known.get(), stopped.get());

        match table.sheet.read_untracked().column(n).map(|column| &**column) {
            Some(Column { lengths: Some(lengths), .. }) if known => chart(n, lengths),
            _ if n > BY_LENGTH_LIMIT => {
                prose("muted", live(|| PAST_LIMIT.with([&grouped(&BY_LENGTH_LIMIT)])))
            }
            _ if stopped => {
                view! { <Button label=FINISH press=move || table.go_on(Some(n)) /> }.into_any()
            }
            _ => prose("muted", PENDING.live()),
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
        {figures(BY_LENGTH_CHART, &[CROSSES, FINAL_BOARDS], live(move || rows.clone()))}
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
