//! The two lines under a board: the sum and the key, or what the square pointed at would do.

use engine::game::{Run, Square, Value};
use engine::nim::Nimber;
use leptos::prelude::*;

use super::addends;
use super::text::*;
use crate::shared::model::duel::Duel;
use crate::shared::model::explain::{Consequence, Cut, value};
use crate::shared::model::games::link::Overlay;
use crate::shared::model::picture::Pointed;
use crate::shared::text::common::NIM_SUM;
use crate::shared::view::Pointing;
use crate::text::lengths;

/// The runs that a line has room for, alone and beside a cut.
const MOST_TERMS: usize = 6;
const MOST_BESIDE: usize = 3;

/// Its height is fixed, so that nothing moves as the pointer passes. Only with [`Overlay::Full`]
/// does it explain a square.
#[component]
pub fn Readout(
    duel: Memo<Duel>,
    #[prop(into)] overlay: Signal<Overlay>,
    pointing: Pointing,
) -> impl IntoView {
    let is_full = move || overlay.get() == Overlay::Full;
    let explanation = move || {
        let Some(Pointed::Square(square)) = pointing.at().filter(|_| is_full()) else {
            return None;
        };
        let duel = duel.read();
        let rules = duel.game().rules();
        let sentence = match Consequence::of(duel.position(), rules, duel.analysis(), square)? {
            Consequence::Cuts { cut, others, after } => {
                return Some(cut_line(square, cut, &others, after).into_any());
            }
            Consequence::Wins => MAKES_TRIPLE.with([&square]),
            Consequence::LosesTo(reply) => LOSES_TO.with([&square, &reply]),
        };
        Some(view! { <p data-testid="explain-triple">{sentence}</p> }.into_any())
    };
    let has_runs = move || !duel.read().analysis().runs.is_empty();
    view! {
        <div class="readout" class:full=is_full class:has-runs=has_runs>
            <p class="readout-sum">
                <span data-testid="nim-equation">{move || equation(&duel.read())}</span>
                <small class="by-pointer">{POINT}</small>
                <small class="by-touch">{HOLD}</small>
            </p>
            <p class="readout-key" data-testid="nim-key">
                <span><sup>"7"</sup> {KEY_SQUARE}</span>
                <span class="of-moves"><b class="sum-value">"2"</b> {KEY_AFTER}</span>
                <span class="of-moves"><b class="sum-value winning">"0"</b> {KEY_WINS}</span>
                <span><b class="run-value">"3"</b> {KEY_RUN}</span>
            </p>
            // A hand hides what is under the board, so for a finger it stands above.
            <div
                class="readout-line"
                class:held=move || pointing.held_board_top().is_some()
                style:--board-top=move || format!("{}px", pointing.held_board_top().unwrap_or(0))
                aria-live="polite"
            >
                {explanation}
            </div>
        </div>
    }
}

fn equation(duel: &Duel) -> String {
    let runs = &duel.analysis().runs;
    match duel.analysis().value {
        Value::Nim(total) if (2..=MOST_TERMS).contains(&runs.len()) => {
            let values: Vec<_> = runs.iter().map(|run| run.value().to_string()).collect();
            format!("{}: {} = {total}", NIM_SUM.get(), values.join(" ⊕ "))
        }
        Value::Nim(total) => format!("{}: {total}", NIM_SUM.get()),
        Value::Threat => THREAT.get(),
        Value::Triple | Value::Drawn => String::new(),
    }
}

/// "Square 6 leaves 3 and 3, beside 5: 1 ⊕ 1 ⊕ 2 = 2"
fn cut_line(square: Square, cut: Cut, others: &[Run], after: Nimber) -> impl IntoView + use<> {
    let pieces: Vec<usize> = [cut.left, cut.right].into_iter().filter(|&len| len > 0).collect();
    let mut words = match &pieces[..] {
        [] => LEAVES_NOTHING.with([&square]),
        [only] => LEAVES_ONE.with([&square, only]),
        [left, right, ..] => LEAVES_TWO.with([&square, left, right]),
    };
    let mut values: Vec<Nimber> = pieces.into_iter().map(value).collect();
    if others.len() > MOST_BESIDE {
        words = BESIDE.with([&words, &OTHER_RUNS.with([&others.len()])]);
        values.push(after + cut.value());
    } else if !others.is_empty() {
        words = BESIDE.with([&words, &lengths(others)]);
        values.extend(others.iter().map(|run| run.value()));
    }
    view! {
        <p data-testid="explain" data-square=square data-left=cut.left data-right=cut.right data-after=after.0>
            {words + ": "}
            <span translate="no">
                {addends(&values)}
                <b class="sum-value" class:winning=after == Nimber::ZERO>{after.0}</b>
            </span>
        </p>
    }
}
