//! The Play page.

mod advice;
mod batch;
mod moves;
mod overlay;
mod positions;
mod session;
mod settings;
mod state;
mod status;
mod toolbar;

use leptos::prelude::*;

pub use state::Play;

use super::board::{Board, Picture};
use super::duel;
use super::live::{Handler, derived, flag};
use super::widgets::Alert;
use crate::game::Rules;

#[component]
pub fn PlayPage(play: Play) -> impl IntoView {
    let due = move || !play.is_editing() && duel::computer_is_due(&play.setup());
    duel::reply_when(flag(due), (move || play.computer_moves()).into());

    let picture = move || {
        if let Some(draft) = &play.passing.read().draft {
            return Picture::of(draft, Rules::Classic);
        }
        let setup = play.setup();
        let picture = Picture::of_game(&setup.game, setup.bond()).advising(advice::square(play));
        if setup.overlay { picture.with_values(&play.analysis.read()) } else { picture }
    };
    view! {
        <section class="hero">
            <status::Status play />
            <Board picture=derived(picture) pick=Handler::new(move |square| play.pick(square)) hook="board" />
            <div class="advice">
                <Alert problem=play.problems.board />
                <advice::Advice play />
            </div>
            <toolbar::Toolbar play />
        </section>
        <div class="cards">
            <overlay::Overlay play />
            <settings::Settings play />
            <moves::Moves play />
            <positions::Positions play />
        </div>
    }
}

/// Brings the board into view, after something far below it has changed the game.
fn show_board() {
    super::browser::find(".hero").iter().for_each(|hero| hero.scroll_into_view());
}
