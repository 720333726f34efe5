//! What the values so far say.

use leptos::prelude::*;

use super::Explorer;
use super::state::Phase;
use crate::game::{Game, Position, Rules};
use crate::nim::{BROWSER_LIMIT, Periodicity, Record};
use crate::ui::address;
use crate::ui::link::{Route, Setup};
use crate::ui::live::{Handler, dynamic, each, live, maybe, memo};
use crate::ui::problem::{Problem, read_number};
use crate::ui::text::common::{SHOW, SQUARES, VALUE};
use crate::ui::text::grouped;
use crate::ui::text::nim::*;
use crate::ui::text::problem::NOT_COMPUTED;
use crate::ui::widgets::{Card, NumberField, figures, prose, spoken};

#[component]
pub fn Period(explorer: Explorer) -> impl IntoView {
    let words = move || {
        if explorer.phase.get() == Phase::Running {
            return PERIOD_WAITS.get();
        }
        let sequence = explorer.sequence.read();
        match Periodicity::of_boards(sequence.values()) {
            Periodicity::Proved { start, period } => {
                PERIOD_PROVED.with([&grouped(&start), &grouped(&period)])
            }
            Periodicity::Open { least_sum, repeat } => PERIOD_OPEN.with([
                &grouped(&sequence.done()),
                &grouped(&least_sum),
                &grouped(&repeat),
            ]),
        }
    };
    view! {
        <Card title=PERIOD>
            {spoken("finding", "nim-period", live(words))}
            {prose("muted", PERIOD_HOW.live())}
        </Card>
    }
}

#[component]
pub fn Losing(explorer: Explorer) -> impl IntoView {
    let count = memo(move || explorer.sequence.read().summary.losing.len());
    let item = |&board: &usize| {
        let game = Position::empty(board).map(|start| Game::new(start, Rules::Classic));
        let href = game
            .map(|game| address::href(&Route::Play(Setup { overlay: true, ..Setup::of(game) })));
        view! { <li><a data-testid="losing-board" data-board=board.to_string() href=href>{grouped(&board)}</a></li> }.into_any()
    };
    view! {
        <Card title=LOSING>
            {prose("muted", live(move || LOSING_COUNT.with([&count.get()])))}
            <ul class="chips">{dynamic(move || each(&explorer.sequence.read_untracked().summary.losing[..count.get()], item))}</ul>
        </Card>
    }
}

#[component]
pub fn Records(explorer: Explorer) -> impl IntoView {
    let count = memo(move || explorer.sequence.read().summary.records.len());
    let records = move || {
        let count = count.get();
        explorer.sequence.read_untracked().summary.records[..count].to_vec()
    };
    let of_largest = move |show: fn(&Record) -> String| maybe(move || records().last().map(show));
    let words = move || {
        records()
            .last()
            .map(|record| LARGEST.with([&grouped(&record.value), &grouped(&record.board)]))
            .unwrap_or_default()
    };
    let row = |record: &Record| {
        format!("<tr><th scope=row>{}<td>{}", grouped(&record.value), grouped(&record.board))
    };
    view! {
        <Card title=RECORDS>
            <p class="finding" data-testid="nim-max" data-value=of_largest(|record| record.value.to_string()) data-board=of_largest(|record| record.board.to_string())>
                {live(words)}
            </p>
            {figures(RECORDS, &[VALUE, FIRST_BOARD], live(move || records().iter().rev().map(row).collect()))}
        </Card>
    }
}

#[component]
pub fn LookUp(explorer: Explorer) -> impl IntoView {
    let asked = RwSignal::new(None);
    let look_up = move |text: String| {
        asked.set(None);
        let board = read_number(&text, 0..=BROWSER_LIMIT as u64)? as usize;
        match explorer.sequence.read().all.len() - 1 {
            known if board > known => {
                Err(Problem::new(move || NOT_COMPUTED.with([&grouped(&board), &grouped(&known)])))
            }
            _ => {
                asked.set(Some(board));
                Ok(())
            }
        }
    };
    let answer = move |board: usize| {
        let value = explorer.sequence.read().all[board];
        let winner = if value == 0 { SECOND_WINS } else { FIRST_WINS };
        let caveat = if board < 3 { PRO_ONLY.get() } else { String::new() };
        [READOUT.with([&grouped(&board), &grouped(&value)]), winner.get(), caveat].join(" ")
    };
    view! {
        <Card title=LOOK_UP>
            <NumberField label=SQUARES button=SHOW hooks=["lookup-input", "lookup"] text=RwSignal::new("1000".to_owned()) apply=Handler::new(look_up) />
            {spoken("finding", "lookup-result", live(move || asked.get().map(answer).unwrap_or_default()))}
        </Card>
    }
}
