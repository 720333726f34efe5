//! Quiet offers at the foot of the board's card: the mirror, the moves, and the way back.

use leptos::prelude::*;

use super::PlayState;
use super::text::*;
use crate::shared::model::address::{Address, Page};
use crate::shared::view::{Button, Link, Only, Switch};

#[component]
pub fn Aids(state: PlayState) -> impl IntoView {
    let play = state.play;
    let is_odd = move || play.read().position().size() % 2 == 1;
    view! {
        <div class="aids no-print">
            <div>
                <Only when=is_odd>
                    <Switch
                        label=MIRROR
                        hook="guide-toggle"
                        checked=move || play.read().screen.guide
                        on_click=state.action(|play| play.screen.guide ^= true)
                    />
                </Only>
                <p class="note" data-testid="mirror-note">
                    {move || if is_odd() { MIRROR_HOW.get() } else { NO_MIRROR.get() }}
                </p>
            </div>
            <Button
                label=ANALYSIS
                hook="analysis"
                class="link"
                expanded=move || play.read().screen.reviewing
                on_click=move || play.write().screen.reviewing ^= true
            />
            <Only when=move || play.read().place.is_from_link()>
                <p class="note" data-testid="from-elsewhere">
                    {FROM_ELSEWHERE} " "
                    <Only when=move || play.read().place.has_games()>
                        <Link to=Address::from(Page::PLAY) hook="back-to-mine">{BACK_TO_MINE}</Link>
                    </Only>
                </p>
            </Only>
        </div>
    }
}
