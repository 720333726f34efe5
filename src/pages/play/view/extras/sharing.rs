//! Taking the position along as a puzzle, a picture or a widget, or to a projector.

use engine::game::{Analysis, Position, Rules};
use leptos::prelude::*;

use crate::pages::play::view::PlayState;
use crate::pages::play::view::full_screen::FullScreen;
use crate::platform::download;
use crate::shared::browser::address;
use crate::shared::model::address::Address;
use crate::shared::model::drawing;
use crate::shared::model::picture::Picture;
use crate::shared::model::puzzles::PuzzleLink;
use crate::shared::text::duel::NOBODY_WINS;
use crate::shared::view::{Alert, Button, CopyButton, EmbedButton, Only};
use crate::text::{InWords, Text};

texts! {
    HOMEWORK: "Copy as a puzzle", "Copiar como reto";
    HOMEWORK_LOST: "This position is lost for whoever moves, so it makes no puzzle.", "Esta posición está perdida para quien juega, así que no sirve de reto.";
    HOMEWORK_OVER: "This position is a finished game, so it makes no puzzle.", "Esta posición es una partida terminada, así que no sirve de reto.";
    PICTURE: "Save picture", "Guardar imagen";
    PICTURE_WITH_VALUES: "Save picture with values", "Guardar imagen con valores";
}

#[component]
pub fn MoreSharing(state: PlayState) -> impl IntoView {
    let play = state.play;
    let save_picture = move |with_values: bool| {
        let game = play.read().link_in_sight().setup.game;
        let (position, rules) = (game.position(), game.rules());
        let mut picture = Picture::of(&position, rules);
        if with_values {
            picture = picture.with_values(&Analysis::of(&position, rules));
        }
        let suffix = if with_values { "-values" } else { "" };
        let name = format!("treblecross-{}{suffix}.svg", position.size());
        download::save(&name, drawing::svg(&picture));
    };
    view! {
        <div class="more">
            <Homework state />
            <Button label=PICTURE hook="download-picture" class="link" on_click=move || save_picture(false) />
            <Button label=PICTURE_WITH_VALUES hook="download-picture-values" class="link" on_click=move || save_picture(true) />
            <EmbedButton
                to=move || Address::from(play.read().link_in_sight())
                height=move || widget_height(play.read().position().size())
                class="link"
            />
            <FullScreen state />
        </div>
    }
}

/// The pixels that a widget needs at 320 px, where a lap has ten squares or more. Past the
/// tallest, the board scrolls and says so.
fn widget_height(size: usize) -> u32 {
    const ONE_LINE: usize = 14;
    let laps = if size <= ONE_LINE { 1 } else { size.div_ceil(10).min(6) as u32 };
    340 + 80 * laps
}

/// It looks the same for every position, or it would give away which ones are won.
#[component]
fn Homework(state: PlayState) -> impl IntoView {
    let position = Memo::new(move |_| state.play.read().position().clone());
    let asked_for = RwSignal::new(None::<Position>);
    let link = move || address::shareable(&Address::from(PuzzleLink::Homework(position.get())));
    let objection = Memo::new(move |_| {
        objection(&position.read(), !state.editing.get() && state.duel.read().is_over())
    });
    let refuse = move || {
        view! { <Button label=HOMEWORK hook="homework" class="link" on_click=move || asked_for.set(Some(position.get())) /> }
    };
    view! {
        <Only when=move || objection.read().is_none() fallback=refuse>
            <CopyButton label=HOMEWORK hook="homework" class="link" text=link />
        </Only>
        <Alert message=move || objection.get().filter(|_| asked_for.read().as_ref() == Some(&position.read())).words() />
    }
}

fn objection(position: &Position, is_over: bool) -> Option<Text> {
    if is_over || position.is_over(Rules::Classic) {
        Some(HOMEWORK_OVER)
    } else if position.is_drawn(Rules::Classic) {
        Some(NOBODY_WINS)
    } else {
        Analysis::of(position, Rules::Classic).winning.is_empty().then_some(HOMEWORK_LOST)
    }
}
