//! Dr. No across the board, and the words of help under it.

use engine::game::Player;
use leptos::html::Div;
use leptos::prelude::*;

use crate::platform::layout;
use crate::shared::model::duel::Duel;
use crate::shared::model::loss::Loss;
use crate::shared::model::talk::Mood;
use crate::shared::text::idea;
use crate::shared::view::SpokenNumbers;
use crate::shared::view::dr_no::DrNo;
use crate::text::Text;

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
    /// Whether it names a move that throws the win away at once, or only when asked.
    #[prop(optional)]
    names_slips: bool,
    /// The hint where no move wins.
    way_back: Text,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let text = move || {
        let duel = duel.read();
        match Loss::foreseen(&duel) {
            Some(Loss::Side(Player::First))
                if duel.hint().is_some() && duel.game().played().is_empty() =>
            {
                idea::LET_HIM_START.get()
            }
            Some(loss) if duel.hint().is_some() => [idea::slip(&loss), way_back.get()].join(" "),
            Some(loss) if names_slips => idea::slip(&loss),
            _ => idea::hint(&duel).unwrap_or_default(),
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
            <SpokenNumbers text hook="coach" class="debrief" />
            {children.map(|children| children())}
        </div>
    }
}
