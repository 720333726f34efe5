//! What the values so far say.

use leptos::prelude::*;

use super::Explorer;
use super::state::Phase;
use crate::game::{Game, Position, Rules};
use crate::nim::{BROWSER_LIMIT, Periodicity, Record};
use crate::ui::address;
use crate::ui::link::{Route, Setup};
use crate::ui::live::{Handler, dynamic, live, maybe};
use crate::ui::problem::{Problem, read_number};
use crate::ui::text::common::{SHOW, SQUARES, VALUE};
use crate::ui::text::grouped;
use crate::ui::text::nim::*;
use crate::ui::text::problem::NOT_COMPUTED;
use crate::ui::widgets::{Card, NumberField, Scroller, prose};

#[component]
pub fn Period(explorer: Explorer) -> impl IntoView {
    let checked = Memo::new(move |_| {
        let sequence = explorer.sequence.read();
        (explorer.phase.get() != Phase::Running)
            .then(|| (sequence.done(), Periodicity::of_boards(sequence.values())))
    });
    let words = move || match checked.get() {
        None => PERIOD_WAITS.get(),
        Some((_, Periodicity::Proved { start, period })) => {
            PERIOD_PROVED.with([&grouped(&start), &grouped(&period)])
        }
        Some((done, Periodicity::Open { least_sum, repeat })) => {
            PERIOD_OPEN.with([&grouped(&done), &grouped(&least_sum), &grouped(&repeat)])
        }
    };
    view! {
        <Card title=PERIOD>
            <p class="finding" data-testid="nim-period">{live(words)}</p>
            {prose("muted", PERIOD_HOW.live())}
        </Card>
    }
}

#[component]
pub fn Losing(explorer: Explorer) -> impl IntoView {
    let boards = Memo::new(move |_| explorer.sequence.read().summary.losing.clone());
    let item = |&board: &usize| {
        let game = Position::empty(board).map(|start| Game::new(start, Rules::Classic));
        let href = game
            .map(|game| address::href(&Route::Play(Setup { overlay: true, ..Setup::of(game) })));
        view! { <li><a data-testid="losing-board" data-board=board.to_string() href=href>{grouped(&board)}</a></li> }
    };
    view! {
        <Card title=LOSING>
            <p class="muted">{live(move || LOSING_COUNT.with([&boards.read().len()]))}</p>
            <ul class="chips">{dynamic(move || boards.read().iter().map(item).collect_view().into_any())}</ul>
        </Card>
    }
}

#[component]
pub fn Records(explorer: Explorer) -> impl IntoView {
    let records = Memo::new(move |_| explorer.sequence.read().summary.records.clone());
    let of_largest =
        move |show: fn(&Record) -> String| maybe(move || records.read().last().map(show));
    let words = move || {
        records
            .read()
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
            <Scroller label=RECORDS class="figures">
                <table>
                    <thead><tr><th scope="col">{VALUE.live()}</th> <th scope="col">{FIRST_BOARD.live()}</th></tr></thead>
                    <tbody inner_html=live(move || records.read().iter().rev().map(row).collect())></tbody>
                </table>
            </Scroller>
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
            _ => Ok(asked.set(Some(board))),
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
            <p class="finding" role="status" data-testid="lookup-result">{live(move || asked.get().map(answer).unwrap_or_default())}</p>
        </Card>
    }
}
