//! The chosen column's final boards by their number of crosses.

use std::fmt::Write;

use engine::count::{self, Digits, Row, shortest_game};
use leptos::prelude::*;

use super::Table;
use super::cell::{Shown, past_limit};
use super::number::{Number, hooks};
use super::text::*;
use crate::pages::table::model::{Bar, Chart};
use crate::shared::view::{Button, Card, Scroller};
use crate::text::{decimal, grouped};

/// Up to this many bars stand apart, each over its own number.
const FEW_BARS: usize = 15;
/// With more lengths than this their list scrolls.
const MOST_IN_SIGHT: usize = 10;

#[component]
pub fn Lengths(table: Table) -> impl IntoView {
    let chosen = table.select(|model| Some(Shown::of(model, model.column(model.chosen())?)));
    let content = move || {
        let shown = chosen.get()?;
        Some(match &shown.column.lengths {
            Some(lengths) => {
                (chart(shown.column.n, lengths), figures(shown.column.n, lengths)).into_any()
            }
            None => missing(table, &shown),
        })
    };
    view! { <Card title=BY_LENGTH class="lengths">{content}</Card> }
}

fn missing(table: Table, shown: &Shown) -> AnyView {
    let n = shown.column.n;
    if shown.stopped && shown.column.lacks(Row::Orders) {
        let finish = move || table.act(|model| model.finish(n));
        return view! { <Button label=FINISH on_click=finish /> }.into_any();
    }
    let why = move || if n > Row::Orders.limit() { past_limit(Row::Orders) } else { PENDING.get() };
    view! { <p class="muted">{why}</p> }.into_any()
}

fn chart(n: u64, lengths: &count::Lengths) -> impl IntoView + use<> {
    let Chart { bars, mean } = Chart::of(n, lengths);
    let is_few = bars.len() <= FEW_BARS;
    // Each place of the axis is 10 wide, and the tallest bar is 1,000 high.
    let (margin, mut outline) =
        (if is_few { 2 } else { usize::from(bars.len() <= 100) }, String::new());
    for (place, bar) in bars.iter().enumerate().filter(|(_, bar)| bar.height > 0) {
        _ = write!(
            outline,
            "M{} 0v-{}h{}V0z",
            10 * place + margin,
            bar.height.max(8),
            10 - 2 * margin
        );
    }
    let width = 10 * bars.len();
    let labelled = if is_few { bars } else { vec![bars[0], bars[bars.len() - 1]] };
    let label = |bar: Bar| view! { <span>{move || grouped(&bar.crosses)}</span> };
    let thousandths = lengths.mean_thousandths;
    view! {
        <div class="length-chart" class:few=is_few role="img" aria-label=BY_LENGTH_CHART>
            <svg viewBox=format!("0 -1080 {width} 1080") preserveAspectRatio="none">
                <path d=outline />
                <path class="mean" d=format!("M{} 0V-1080", (mean * width as f64) as u32) />
            </svg>
            <p translate="no">{labelled.into_iter().map(label).collect_view()}</p>
            {CROSSES}
        </div>
        <p data-testid="mean-length">{move || MEAN.with([&decimal(thousandths as f64 / 1e3, 3)])}</p>
    }
}

fn figures(n: u64, lengths: &count::Lengths) -> impl IntoView + use<> {
    let row = |(crosses, boards): (u64, &String)| {
        let digits = Digits::exact(boards);
        let hooks = hooks(Some(&digits));
        view! {
            <tr {..hooks} data-testid="by-length" data-crosses=crosses.to_string()>
                <th scope="row" translate="no">{move || grouped(&crosses)}</th>
                <td><Number digits /></td>
            </tr>
        }
    };
    let (rows, count) =
        ((shortest_game(n)..).zip(&lengths.boards).map(row).collect_view(), lengths.boards.len());
    let scrolls = count > MOST_IN_SIGHT;
    view! {
        <Scroller label=BY_LENGTH_CHART class=if scrolls { "figures many" } else { "figures" }>
            <table>
                <thead>
                    <tr><th scope="col">{CROSSES}</th> <th scope="col">{FINAL_BOARDS}</th></tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </Scroller>
        {scrolls.then(|| view! { <p class="note">{move || LENGTHS_SCROLL.with([&grouped(&count)])}</p> })}
    }
}
