//! The line under the board: a hint, the mirror guide, or what can be done next.

use leptos::prelude::*;

use super::Play;
use crate::game::{Hint, MirrorStep, Outcome, Square};
use crate::ui::live::{live, when};
use crate::ui::text::common::NOBODY_WINS;
use crate::ui::text::play::*;
use crate::ui::widgets::{Button, spoken};
use crate::ui::{browser, duel};

#[component]
pub fn Advice(play: Play) -> impl IntoView {
    let words = move || match (hint(play), guide(play)) {
        _ if play.is_editing() => String::new(),
        (Some(hint), _) => reason(hint),
        (None, Some(step)) => duel::guidance(step),
        _ if play.session.read().undo_restores() => UNDO_RESTORES.get(),
        _ => String::new(),
    };
    let is_over = move || !is_playing(play) && !play.game().played().is_empty();
    let review = move || {
        play.passing.write().analysis_open = true;
        request_animation_frame(|| {
            browser::find("#analysis summary").iter().for_each(|summary| {
                summary.scroll_into_view();
                _ = summary.focus();
            })
        });
    };
    let is_held = move || duel::is_computers_turn(&play.setup()) && !play.game().ahead().is_empty();
    let go_on = move || play.change(&|session| session.setup.game.forget_ahead());
    view! {
        {spoken("", "advice", live(words))}
        {when(move || is_over() && !play.is_editing(), move || view! { <Button label=SEE_REVIEW class="link" hook="see-review" press=review /> }.into_any())}
        {when(move || is_held() && !play.is_editing(), move || view! { <Button label=LET_HIM_PLAY class="link" hook="go-on" press=go_on /> }.into_any())}
    }
}

/// The square that the advice points to.
pub fn square(play: Play) -> Option<Square> {
    hint(play).map_or_else(|| guide(play)??.square(), Hint::square)
}

pub fn is_playing(play: Play) -> bool {
    matches!(play.game().outcome(), Outcome::Turn(_))
}

pub fn has_centre(play: Play) -> bool {
    play.game().start().size() % 2 == 1
}

fn hint(play: Play) -> Option<Hint> {
    play.passing.read().hint.then(|| Hint::of(&play.game()))?
}

/// While the guide is on, its step, if the strategy applies.
fn guide(play: Play) -> Option<Option<MirrorStep>> {
    let game = play.game();
    (play.passing.read().guide && has_centre(play) && is_playing(play))
        .then(|| MirrorStep::of(&game.position(), game.rules()))
}

fn reason(hint: Hint) -> String {
    match hint {
        Hint::Triple(square) => HINT_TRIPLE.with([&square]),
        Hint::Centre(square) => HINT_CENTRE.with([&square]),
        Hint::Mirror(square) => HINT_MIRROR.with([&square]),
        Hint::Cut(square, run) => match run.remains(square) {
            (0, 0) => HINT_REMOVE.with([&square, &run.len]),
            (0, rest) | (rest, 0) => HINT_SHORTEN.with([&square, &run.len, &rest]),
            (left, right) => HINT_CUT.with([&square, &run.len, &left, &right]),
        },
        Hint::Lost => HINT_LOST.get(),
        Hint::Drawn => NOBODY_WINS.get(),
    }
}
