//! What a mission shares with a puzzle.

use leptos::prelude::*;

use crate::game::Hint;
use crate::model::address::{Address, Page};
use crate::model::duel::{Duel, HintStage};
use crate::model::missions::Loss;
use crate::nim::{Nimber, plain};
use crate::ui::components::training::text::*;
use crate::ui::components::{Button, Link, Show, Spoken};
use crate::ui::text::common::{HINT, RETRY};
use crate::ui::text::{InWords, duel as words};

/// The link to the list, and beside it where one is.
#[component]
pub fn WayBack(#[prop(into)] place: TextProp) -> impl IntoView {
    view! {
        <p class="way-back no-print">
            <Link to=Address::from(Page::Missions)>{ALL_MISSIONS}</Link>
            <span class="eyebrow">{move || place.get()}</span>
        </p>
    }
}

#[component]
pub fn AttemptButtons(
    duel: Memo<Duel>,
    #[prop(into)] can_restart: Signal<bool>,
    #[prop(into)] offers_hints: Signal<bool>,
    on_restart: Callback<()>,
    on_hint: Callback<()>,
) -> impl IntoView {
    let is_lost = move || duel.read().is_lost();
    let stage = move || duel.read().hint().map(|(_, stage)| stage);
    let hint_label = move || match stage() {
        None => HINT.get(),
        Some(HintStage::Idea) => MORE_HINT.get(),
        Some(_) => SHOW_MOVE.get(),
    };
    let has_no_more = move || {
        let duel = duel.read();
        duel.is_over() || duel.is_opponents_turn() || stage() == Some(HintStage::Square)
    };
    view! {
        <div class="attempt-buttons no-print">
            <Button
                label=move || if is_lost() { RETRY.get() } else { START_AGAIN.get() }
                hook="retry"
                class=move || if is_lost() { "primary" } else { "" }
                disabled=move || !can_restart.get()
                on_click=move || on_restart.run(())
            />
            <Show when=move || offers_hints.get()>
                <Button label=hint_label hook="hint" disabled=has_no_more on_click=move || on_hint.run(()) />
            </Show>
        </div>
    }
}

/// Says the hint that was asked for or, after a loss, where it went wrong.
#[component]
pub fn Coach(
    duel: Memo<Duel>,
    /// Whether it may speak of nim values.
    with_values: bool,
) -> impl IntoView {
    let text = move || match Loss::of(&duel.read()) {
        Some(ref loss @ Loss::Unbalanced(_, ref runs)) if with_values => {
            format!("{} {}", loss.words(), LOST_SUM.with([&nim_sum(runs)]))
        }
        Some(loss) => loss.words(),
        None => match duel.read().hint() {
            Some((Hint::Cut(square, _), HintStage::Square)) if !with_values => {
                PLAIN_HINT.with([&square])
            }
            _ => words::hint(&duel.read()).unwrap_or_default(),
        },
    };
    view! { <Spoken text hook="coach" class="debrief" /> }
}

/// The value of a run of each length.
#[component]
pub fn RunValues(upto: usize) -> impl IntoView {
    let entry = |(length, value): (usize, Nimber)| {
        view! {
            <li>
                <span>{length}</span>
                <span class="unseen">{WORTH}</span>
                <b>{value.0}</b>
            </li>
        }
    };
    view! {
        <figure class="run-values">
            <figcaption>{RUN_VALUES}</figcaption>
            <ul>{plain::values(upto).into_iter().enumerate().skip(1).map(entry).collect_view()}</ul>
        </figure>
    }
}
