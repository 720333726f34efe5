//! What the values so far say.

use engine::game::{Game, Position, Rules};
use engine::nim::octal::Octal;
use engine::nim::{HEAP_OF_BOARD_0, Periodicity, Record};
use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::shared::browser::address;
use crate::shared::model::address::Address;
use crate::shared::model::games::link::{Overlay, PlayLink};
use crate::shared::text::common::VALUE;
use crate::shared::view::{Card, Fold, Prose, Scroller};
use crate::text::grouped;

/// Another game may have thousands of zeros, and of records.
const MOST_LOSING: usize = 60;
const MOST_RECORDS: usize = 1_000;

/// The answer to the page's question, for the game that is shown.
#[component]
pub fn Answer(explorer: Explorer) -> impl IntoView {
    let Explorer { game, numbering, done, .. } = explorer;
    let words = move || match (game.get(), explorer.verdict.get()) {
        (None, _) => INTRO.get(),
        (game, None) => INTRO_WAITS.with([&game_name(game)]),
        (game, Some(Periodicity::Open { .. })) => {
            INTRO_OPEN.with([&game_name(game), &place(numbering.get(), done.get())])
        }
        (game, Some(Periodicity::Proved { start, period })) => {
            INTRO_PROVED.with([&game_name(game), &place(numbering.get(), start), &grouped(&period)])
        }
    };
    let shift = move || if game.get().is_some() { 0 } else { HEAP_OF_BOARD_0 };
    view! {
        <p
            class="verdict-line"
            data-testid=move || explorer.proved().map(|_| "proved-period")
            data-period=move || explorer.proved().map(|cycle| cycle.period)
            data-from=move || explorer.proved().map(|cycle| cycle.start + shift())
        >
            {words}
        </p>
    }
}

#[component]
pub fn Verdict(explorer: Explorer) -> impl IntoView {
    let Explorer { numbering, verdict, .. } = explorer;
    let answer = move || {
        let proved = matches!(verdict.get()?, Periodicity::Proved { .. });
        Some(if proved { PROVED.get() } else { NOT_PROVED.get() })
    };
    let words = move || match verdict.get() {
        None => PERIOD_WAITS.get(),
        Some(Periodicity::Proved { start, period }) => {
            PERIOD_PROVED.with([&place(numbering.get(), start), &grouped(&period)])
        }
        Some(Periodicity::Open { least_sum, .. }) => PERIOD_OPEN
            .with([&noun(numbering.get(), 1), &grouped(&(least_sum + numbering.get().shift()))]),
    };
    let reason = move || match verdict.get() {
        None => String::new(),
        Some(Periodicity::Proved { .. }) => PROOF_FOUND.get(),
        Some(Periodicity::Open { repeat: 0, .. }) => PROOF_FAR_OFF.get(),
        Some(Periodicity::Open { repeat, .. }) => PROOF_SHORT.with([&grouped(&repeat)]),
    };
    view! {
        <Card title=PERIOD>
            <p role="status" data-testid="nim-period"><b>{answer}</b> " " {words}</p>
            <p class="muted">{reason}</p>
            <Fold title=THEOREM open=explorer.state.theorem_open>
                <Prose class="muted" text=move || PERIOD_HOW.with([&explorer.game.get().unwrap_or(Octal::TREBLECROSS).most_removed()]) />
            </Fold>
        </Card>
    }
}

#[component]
pub fn Extremes(explorer: Explorer) -> impl IntoView {
    let Explorer { game, numbering, .. } = explorer;
    let number = move |board: usize| grouped(&(board + numbering.get().shift()));
    let losing = Memo::new(move |_| {
        explorer.with_values(|study| {
            let losing = &study.sequence().summary().losing;
            (losing.len(), losing[..losing.len().min(MOST_LOSING)].to_vec())
        })
    });
    let losing_words = move || {
        let all = losing.read().0;
        let more = match game.get() {
            None if all > 0 => PICK_ONE.get(),
            _ if all > MOST_LOSING => THE_FIRST.with([&MOST_LOSING]),
            _ => String::new(),
        };
        format!("{} {more}", LOSING.with([&count(game.get(), all)]))
    };
    let href = move |board| {
        let start = Position::empty(board).filter(|_| game.get().is_none())?;
        let link =
            PlayLink { overlay: Overlay::Full, ..PlayLink::to(Game::new(start, Rules::Classic)) };
        Some(address::href(&Address::from(link)))
    };
    let records = Memo::new(move |_| -> Vec<Record> {
        explorer.with_values(|study| {
            study.sequence().summary().records.iter().rev().take(MOST_RECORDS).copied().collect()
        })
    });
    let largest = move || records.read().first().copied();
    let largest_words = move || {
        largest().map(|record| {
            LARGEST.with([&grouped(&record.value), &place(numbering.get(), record.board)])
        })
    };
    let title = move || match records.read().len() {
        MOST_RECORDS => LAST_RECORDS.with([&grouped(&MOST_RECORDS)]),
        _ => RECORDS.get(),
    };
    let row = move |record: Record| {
        view! {
            <tr>
                <th scope="row">{grouped(&record.value)}</th>
                <td>{number(record.board)}</td>
            </tr>
        }
    };
    view! {
        <Card title=EXTREMES>
            <p class="muted">{losing_words}</p>
            <ul class="losing" translate="no">
                <For each=move || losing.get().1 key=|board| *board let:board>
                    <li>
                        <a data-testid="losing-board" data-board=board href=move || href(board)>
                            {move || number(board)}
                        </a>
                    </li>
                </For>
            </ul>
            <p
                class="finding"
                data-testid="nim-max"
                data-value=move || largest().map(|record| record.value)
                data-board=move || largest().map(|record| record.board)
            >
                {largest_words}
            </p>
            <Fold title hook="nim-records" open=explorer.state.records_open>
                <Scroller label=RECORDS>
                    <table class="figures">
                        <thead>
                            <tr>
                                <th scope="col">{VALUE}</th>
                                <th scope="col">{move || FIRST_AT.with([&noun(numbering.get(), 1)])}</th>
                            </tr>
                        </thead>
                        <tbody translate="no">{move || records.get().into_iter().map(row).collect_view()}</tbody>
                    </table>
                </Scroller>
            </Fold>
        </Card>
    }
}
