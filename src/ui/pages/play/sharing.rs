//! Taking the position along: as a link, a puzzle, a picture, a widget or on a projector.

use leptos::prelude::*;

use super::PlayState;
use super::text::*;
use crate::game::{Analysis, Position, Rules};
use crate::model::address::Address;
use crate::model::drawing;
use crate::model::picture::Picture;
use crate::model::puzzle::PuzzleLink;
use crate::ui::components::{Alert, Button, CopyButton, EmbedButton, Show};
use crate::ui::platform::{address, download};
use crate::ui::text::duel::NOBODY_WINS;
use crate::ui::text::{InWords, Text};

/// The height of the widget, in pixels.
const WIDGET_HEIGHT: u32 = 330;

#[component]
pub fn Sharing(state: PlayState) -> impl IntoView {
    let (play, has_more) = (state.play, RwSignal::new(false));
    let route = Signal::derive(move || Address::from(play.read().link_in_sight()));
    let save_picture = move |with_values: bool| {
        let game = play.read().link_in_sight().setup.game;
        let (position, rules) = (game.position(), game.rules());
        let mut picture = Picture::of(&position, rules);
        if with_values {
            picture = picture.with_values(&Analysis::of(&position, rules));
        }
        let name = format!(
            "treblecross-{}{}.svg",
            position.size(),
            if with_values { "-values" } else { "" }
        );
        download::save(&name, drawing::svg(&picture));
    };
    view! {
        <div class="sharing no-print" role="group" aria-label=SHARING>
            <CopyButton label=COPY_LINK hook="copy-link" class="link" text=move || address::shareable(&route.read()) />
            <CopyButton label=COPY_POSITION hook="copy-position" class="link" text=move || play.read().position().to_string() />
            <Button
                label=MORE_SHARING
                hook="more-sharing"
                class="link"
                expanded=move || has_more.get()
                on_click=move || has_more.set(!has_more.get())
            />
            <Show when=move || has_more.get()>
                <div>
                    <Homework state />
                    <Button label=PICTURE hook="download-picture" class="link" on_click=move || save_picture(false) />
                    <Button label=PICTURE_WITH_VALUES hook="download-picture-values" class="link" on_click=move || save_picture(true) />
                    <EmbedButton to=route height=WIDGET_HEIGHT class="link" />
                    <FullScreen state is_on=false />
                </div>
            </Show>
        </div>
    }
}

/// It looks the same for every position, or it would give away which ones are won.
#[component]
fn Homework(state: PlayState) -> impl IntoView {
    let position = Memo::new(move |_| state.play.read().position().clone());
    let asked_for = RwSignal::new(None::<Position>);
    let link = move || address::shareable(&Address::from(PuzzleLink::homework(position.get())));
    let objection = Memo::new(move |_| match state.editing.get() {
        true => objection(&position.read(), &Analysis::of(&position.read(), Rules::Classic), false),
        false => {
            objection(&position.read(), state.duel.read().analysis(), state.duel.read().is_over())
        }
    });
    let refuse = move || {
        view! { <Button label=HOMEWORK hook="homework" class="link" on_click=move || asked_for.set(Some(position.get())) /> }
    };
    view! {
        <Show when=move || objection.read().is_none() fallback=refuse>
            <CopyButton label=HOMEWORK hook="homework" class="link" text=link />
        </Show>
        <Alert message=move || objection.get().filter(|_| asked_for.read().as_ref() == Some(&position.read())).words() />
    }
}

fn objection(position: &Position, analysis: &Analysis, is_over: bool) -> Option<Text> {
    if is_over || position.is_over(Rules::Classic) {
        Some(HOMEWORK_OVER)
    } else if position.is_drawn(Rules::Classic) {
        Some(NOBODY_WINS)
    } else {
        analysis.winning.is_empty().then_some(HOMEWORK_LOST)
    }
}

/// Only where the browser allows it, which a phone or a page around a widget may not.
#[component]
pub fn FullScreen(state: PlayState, #[prop(into)] is_on: Signal<bool>) -> impl IntoView {
    let switch = move || match state.hero.get() {
        Some(hero) if !is_on.get() => _ = hero.request_fullscreen(),
        _ => document().exit_fullscreen(),
    };
    let label = move || if is_on.get() { LEAVE_FULL_SCREEN.get() } else { FULL_SCREEN.get() };
    document()
        .fullscreen_enabled()
        .then(|| view! { <Button label hook="full-screen" class="link" on_click=switch /> })
}
