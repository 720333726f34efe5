//! The next steps that a game offers besides the toolbar: never more than two.

use leptos::prelude::*;

use super::text::*;
use super::{PlayState, extras};
use crate::pages::play::model::Play;
use crate::shared::browser::address;
use crate::shared::model::address::{Address, Page};
use crate::shared::view::lazy::Lazy;
use crate::shared::view::{Button, CopyButton, Link, Only};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Send,
    FriendsSide,
    GoOn,
    Harder,
    AnotherBoard,
    Review,
    Missions,
    /// Why the game was lost, with its own two steps.
    Why,
}

fn offered(play: &Play, is_bare: bool) -> &'static [Step] {
    let (duel, opponent) = (play.duel(), play.duel().setup().opponent);
    let has_ended = duel.is_over() && !duel.game().played().is_empty() && !is_bare;
    let is_to_send = play.link_for_friend().is_some();
    match opponent.is_computer() {
        _ if play.draft().is_some() => &[],
        false if is_to_send && (play.screen.is_own_link || play.is_senders_side()) => {
            &[Step::Send, Step::FriendsSide]
        }
        false if is_to_send && has_ended => &[Step::Send, Step::Review],
        false if is_to_send => &[Step::Send],
        true if duel.is_opponents_turn() && duel.can_redo() => &[Step::GoOn],
        _ if !has_ended => &[],
        true if duel.is_lost() => &[Step::Why],
        true if play.less_help().is_some() => &[Step::Missions],
        true if duel.is_won() && opponent.harder().is_some() => &[Step::Harder, Step::Missions],
        true if duel.is_won() => &[Step::AnotherBoard, Step::Missions],
        _ => &[Step::AnotherBoard, Step::Review],
    }
}

/// Those of every game's end are hidden in between, not removed: a removed view stays on the list
/// of each memo that it read.
#[component]
pub fn Steps(state: PlayState) -> impl IntoView {
    let PlayState { play, duel, is_bare, .. } = state;
    let steps = Memo::new(move |_| offered(&play.read(), is_bare.get()));
    let lacks = move |step: Step| move || !steps.read().contains(&step);
    let button = move |step, label, hook, change: fn(&mut Play)| {
        view! { <span hidden=lacks(step)><Button label hook class="link" on_click=state.action(change) /></span> }
    };
    let open_review = |play: &mut Play| play.screen.reviewing = true;
    let has_won = Memo::new(move |before| before == Some(&true) || !lacks(Step::Missions)());
    let link = move || play.read().link_for_friend().map(|link| address::shareable(&link.into()));
    view! {
        <Only when=move || !lacks(Step::Why)()>
            <Lazy load=extras::why_lost input=state />
        </Only>
        <Only when=has_won>
            <div class="handover no-print" hidden=lacks(Step::Missions)>
                <Lazy load=extras::reward input=state />
            </div>
        </Only>
        <div class="next-steps no-print">
            <Only when=move || !lacks(Step::Send)()>
                <CopyButton
                    label=move || if duel.read().game().moves().is_empty() { INVITE.get() } else { SEND_MOVE.get() }
                    hook="send-move"
                    class="primary"
                    share=true
                    is_link=true
                    text=move || link().unwrap_or_default()
                />
            </Only>
            {button(Step::FriendsSide, FRIENDS_SIDE, "friends-side", Play::take_friends_side)}
            {button(Step::GoOn, LET_HIM_PLAY, "go-on", Play::forget_ahead)}
            {button(Step::Harder, HARDER, "harder", Play::harder_game)}
            {button(Step::AnotherBoard, ANOTHER_BOARD, "another-board", Play::another_board)}
            {button(Step::Review, SEE_REVIEW, "see-review", open_review)}
            <span hidden=lacks(Step::Missions)>
                <Link to=Address::from(Page::MISSIONS) hook="to-missions">{HIS_PLAN}</Link>
            </span>
        </div>
    }
}
