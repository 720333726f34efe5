//! The verdicts on many positions.

use std::sync::Arc;

use leptos::prelude::*;

use super::Play;
use crate::game::judge::{Batch, Line, Unplayable};
use crate::game::{Rules, Value};
use crate::ui::live::{dynamic, each, flag, live};
use crate::ui::problem::{Problem, bad_notation};
use crate::ui::text::common::{COPY, NEXT, NOBODY_WINS, OPEN_ON_BOARD, PREVIOUS};
use crate::ui::text::play::*;
use crate::ui::text::problem::{FINISHED, MORE_BAD_LINES, ON_LINE, WRONG_COUNT};
use crate::ui::text::{grouped, list};
use crate::ui::widgets::{Button, Card, CopyButton, Scroller};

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
    let page = move || each(&batch.lines[first.get()..end()], |line| verdict(play, line));
    let shown = output.clone();
    view! {
        <Card title=VERDICTS class="verdicts">
            <Scroller label=VERDICTS><ul class="lines" data-testid="verdicts">{dynamic(page)}</ul></Scroller>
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

fn verdict(play: Play, line: &Line) -> AnyView {
    let words = match line.verdict() {
        Err(why) => unplayable(why),
        Ok(analysis) if analysis.value == Value::Drawn => NOBODY_WINS.get(),
        Ok(analysis) if analysis.winning.is_empty() => VERDICT_LOSES.get(),
        Ok(analysis) => VERDICT_WINS.with([&list(&analysis.winning)]),
    };
    let opener = each(line.position.clone(), |position| {
        let open = move || {
            play.start_from(&position, Rules::Classic);
            super::show_board();
        };
        view! { <Button label=OPEN_ON_BOARD class="link" hook="verdict-open" press=open /> }
            .into_any()
    });
    view! { <li><span><b>{LINE.with([&line.number])}</b> " " {words}</span> {opener}</li> }
        .into_any()
}

fn unplayable(why: Unplayable) -> String {
    match why {
        Unplayable::Notation(error) => bad_notation(error),
        Unplayable::Finished => FINISHED.get(),
    }
}
