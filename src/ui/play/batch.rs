//! The verdicts on many positions.

use std::sync::Arc;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::Play;
use crate::game::judge::{Batch, Line, Unplayable};
use crate::game::{Rules, Value};
use crate::ui::live::{flag, live, on};
use crate::ui::problem::{Problem, bad_notation};
use crate::ui::text::common::{COPY, NEXT, NOBODY_WINS, OPEN_ON_BOARD, PREVIOUS};
use crate::ui::text::play::*;
use crate::ui::text::problem::{FINISHED, MORE_BAD_LINES, ON_LINE, WRONG_COUNT};
use crate::ui::text::{grouped, list};
use crate::ui::widgets::{Button, Card, CopyButton, Scroller};
use crate::ui::{browser, markup};

/// A file of 1 MB can hold half a million lines, so the list goes by pages.
const PAGE: usize = 100;
/// How many bad lines the message explains. It only numbers the others.
const EXPLAINED: usize = 3;

/// What is wrong with the count and the lines.
pub fn complaint(batch: &Batch) -> Option<Problem> {
    let bad: Vec<_> =
        batch.lines.iter().filter_map(|line| Some((line.number, line.playable().err()?))).collect();
    let (count, lines) = (batch.wrong_count(), batch.lines.len());
    (count.is_some() || !bad.is_empty()).then(|| {
        Problem::new(move || {
            let count = count.map(|count| WRONG_COUNT.with([&grouped(&count), &grouped(&lines)]));
            let explained = bad
                .iter()
                .take(EXPLAINED)
                .map(|&(number, why)| ON_LINE.with([&number, &unplayable(why)]));
            let others: Vec<_> = bad.iter().skip(EXPLAINED).map(|line| line.0).collect();
            let others = (!others.is_empty()).then(|| MORE_BAD_LINES.with([&list(&others)]));
            count.into_iter().chain(explained).chain(others).collect::<Vec<_>>().join("\n")
        })
    })
}

pub fn verdicts(play: Play, batch: Arc<Batch>) -> AnyView {
    let (first, len, output) = (RwSignal::new(0usize), batch.lines.len(), batch.output());
    let end = move || len.min(first.get() + PAGE);
    let listed = batch.clone();
    let page = move || (first.get()..end()).map(|i| verdict(i, &listed.lines[i])).collect();
    let open = move |event: MouseEvent| {
        let line = browser::number_in(&event, "data-line").map(|i| &batch.lines[i]);
        if let Some(Line { position: Ok(position), .. }) = line {
            play.start_from(position, Rules::Classic);
            super::show_board();
        }
    };
    let shown = output.clone();
    view! {
        <Card title=VERDICTS class="verdicts">
            <Scroller label=VERDICTS><ul class="lines" data-testid="verdicts" inner_html=live(page) on:click=on(open)></ul></Scroller>
            <div class="row">
                <Button label=PREVIOUS press=move || *first.write() -= PAGE disabled=flag(move || first.get() == 0) />
                <Button label=NEXT hook="verdicts-next" press=move || *first.write() += PAGE disabled=flag(move || end() == len) />
                <span class="muted">{live(move || SHOWING.with([&grouped(&(first.get() + 1)), &grouped(&end()), &grouped(&len)]))}</span>
            </div>
        </Card>
        <Card title=JUDGE_OUTPUT class="verdicts">
            <Scroller label=JUDGE_OUTPUT><pre data-testid="batch-output">{shown}</pre></Scroller>
            <div class="row"><CopyButton label=COPY hook="copy-output" text=live(move || output.clone()) /></div>
        </Card>
    }
    .into_any()
}

/// Line `i` as HTML: a page of them costs least as one string.
fn verdict(i: usize, line: &Line) -> String {
    let words = match line.verdict() {
        Err(why) => markup::escape(&unplayable(why)),
        Ok(analysis) if analysis.value == Value::Drawn => NOBODY_WINS.get(),
        Ok(analysis) if analysis.winning.is_empty() => VERDICT_LOSES.get(),
        Ok(analysis) => VERDICT_WINS.with([&list(&analysis.winning)]),
    };
    let mut html = format!("<li><span><b>{}</b> {words}</span>", LINE.with([&line.number]));
    if line.position.is_ok() {
        html += &format!(
            "<button type=button class=link data-testid=verdict-open data-line={i}>{}</button>",
            OPEN_ON_BOARD.get()
        );
    }
    html + "</li>"
}

fn unplayable(why: Unplayable) -> String {
    match why {
        Unplayable::Notation(error) => bad_notation(error),
        Unplayable::Finished => FINISHED.get(),
    }
}
