//! Dr. No across the board, and the words of help under it.

use engine::game::{Hint, Player};
use leptos::html::Div;
use leptos::prelude::*;

use super::text::*;
use crate::platform::layout;
use crate::shared::model::duel::{Duel, HintStage};
use crate::shared::model::loss::Loss;
use crate::shared::model::talk::Mood;
use crate::shared::text::duel as words;
use crate::shared::view::Spoken;
use crate::shared::view::dr_no::DrNo;
use crate::text::InWords;

/// His face, beside the status in `children`.
#[component]
pub fn Opponent(
    duel: Memo<Duel>,
    /// Whether a move that throws the win away is named at once, so that he may show it too.
    #[prop(optional)]
    names_slips: bool,
    children: Children,
) -> impl IntoView {
    let mood = move || match names_slips && Loss::foreseen(&duel.read()).is_some() {
        true => Mood::Gloating,
        false => Mood::of(&duel.read(), false),
    };
    view! {
        <div class="turn">
            <DrNo mood />
            {children()}
        </div>
    }
}

/// Says the hint that was asked for, or where it went wrong. Whatever it says is brought into
/// view, with its `children`.
#[component]
pub fn Coach(
    duel: Memo<Duel>,
    /// Whether it may speak of nim values.
    with_values: bool,
    /// Whether it names a move that throws the win away at once, or only when asked or at the end.
    #[prop(optional)]
    names_slips: bool,
    /// The hint where no move wins.
    #[prop(into)]
    way_back: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let text = move || {
        let duel = duel.read();
        match Loss::foreseen(&duel) {
            Some(loss) if duel.hint().is_some() => {
                [reason(&loss, &duel, with_values), way_back.get().to_string()].join(" ")
            }
            Some(loss) if names_slips || duel.is_over() => reason(&loss, &duel, with_values),
            _ => hint(&duel, with_values),
        }
    };
    let answer = NodeRef::<Div>::new();
    Effect::new(move |before: Option<_>| {
        let duel = duel.read();
        let has_slipped = names_slips && Loss::foreseen(&duel).is_some();
        let news = (duel.hint(), has_slipped, duel.is_over());
        // Opening the page is no tap, and the words are in the page by the next frame.
        if before.is_some_and(|before| before != news) && news != (None, false, false) {
            request_animation_frame(move || {
                if let Some(answer) = answer.try_get_untracked().flatten() {
                    layout::bring_into_view(&answer);
                }
            });
        }
        news
    });
    view! {
        <div node_ref=answer class="response">
            <Spoken text hook="coach" class="debrief" />
            {children.map(|children| children())}
        </div>
    }
}

fn reason(loss: &Loss, duel: &Duel, with_values: bool) -> String {
    match loss {
        Loss::WrongSide(Player::First) if duel.game().played().is_empty() => LET_HIM_START.get(),
        Loss::Unbalanced(_, runs) if with_values => {
            [loss.words(), LOST_SUM.with([&nim_sum(runs)])].join(" ")
        }
        _ => loss.words(),
    }
}

fn hint(duel: &Duel, with_values: bool) -> String {
    match duel.hint() {
        Some((Hint::Cut(square, _), HintStage::Square)) if !with_values => {
            PLAIN_HINT.with([&square])
        }
        _ => words::hint(duel).unwrap_or_default(),
    }
}
