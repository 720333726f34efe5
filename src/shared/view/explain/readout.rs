//! The two lines under a board: they name its numbers, or say what the square pointed at would do.

use engine::game::{Run, Square, Value};
use engine::nim::Nimber;
use leptos::prelude::*;

use super::terms;
use super::text::*;
use crate::shared::model::duel::Duel;
use crate::shared::model::explain::{Consequence, Cut, value};
use crate::shared::model::games::link::Overlay;
use crate::shared::model::picture::Pointed;
use crate::shared::view::Pointing;
use crate::text::numbers::html;
use crate::text::{InWords, lengths};

/// The runs that a line has room for, alone and beside a cut.
const MOST_TERMS: usize = 4;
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
        Some(view! { <p data-testid="explain-triple" inner_html=html(&sentence)></p> }.into_any())
    };
    let key = Memo::new(move |_| {
        let has_runs = !duel.read().analysis().runs.is_empty();
        has_runs.then(|| if is_full() { ABOUT_RINGS } else { ABOUT_BANDS })
    });
    view! {
        <div class="readout">
            <p data-testid="nim-equation" inner_html=move || html(&equation(&duel.read()))></p>
            <p class="readout-key" data-testid="nim-key" inner_html=move || html(&key.get().words())></p>
            // A hand hides what is under the board, so for a finger it stands above.
            <div
                class="readout-line"
                class:held=move || pointing.held_board_top().is_some()
                style:--board-top=move || format!("{}px", pointing.held_board_top().unwrap_or(0))
                aria-live="polite"
            >
                {explanation}
                <small>{TAP_TO_PLAY}</small>
            </div>
        </div>
    }
}

fn equation(duel: &Duel) -> String {
    let values: Vec<_> = duel.analysis().runs.iter().map(|run| run.value()).collect();
    match (duel.analysis().value, values.len()) {
        (Value::Nim(_), 0) => NO_RUNS.get(),
        (Value::Nim(total), 1) => ONE_RUN.with([&total]),
        (Value::Nim(total), 2..=MOST_TERMS) => FEW_RUNS.with([&terms(&values), &total]),
        (Value::Nim(total), count) => MANY_RUNS.with([&count, &total]),
        (Value::Threat, _) => THREAT.get(),
        (Value::Triple | Value::Drawn, _) => String::new(),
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
        words = BESIDE_MANY.with([&words, &others.len()]);
        values.push(after + cut.value());
    } else if !others.is_empty() {
        words = BESIDE.with([&words, &lengths(others)]);
        values.extend(others.iter().map(|run| run.value()));
    }
    let line = format!("{}: <span>{}</span>", html(&words), super::addition(&values, after));
    view! {
        <p data-testid="explain" data-square=square data-left=cut.left data-right=cut.right data-after=after.0 inner_html=line></p>
    }
}
