//! What the values so far say.

use leptos::prelude::*;

use super::Explorer;
use super::text::*;
use crate::game::{Game, Position, Rules};
use crate::model::address::Address;
use crate::model::play::{Overlay, PlayLink};
use crate::nim::{Periodicity, Record};
use crate::ui::components::{Card, Fold, Prose, Scroller};
use crate::ui::platform::address;
use crate::ui::text::common::VALUE;
use crate::ui::text::grouped;

/// Another game may have thousands of zeros, and of records.
const MOST_LOSING: usize = 60;
const MOST_RECORDS: usize = 1_000;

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
            <Fold title=THEOREM open=explorer.theorem_open>
                <Prose class="muted" text=PERIOD_HOW />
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
            <ul class="losing">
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
            <Fold title hook="nim-records" open=explorer.records_open>
                <Scroller label=RECORDS>
                    <table class="figures">
                        <thead>
                            <tr>
                                <th scope="col">{VALUE}</th>
                                <th scope="col">{move || FIRST_AT.with([&noun(numbering.get(), 1)])}</th>
                            </tr>
                        </thead>
                        <tbody>{move || records.get().into_iter().map(row).collect_view()}</tbody>
                    </table>
                </Scroller>
            </Fold>
        </Card>
    }
}
