//! Taking the game along. The link is the main way.

use leptos::prelude::*;

use super::text::*;
use super::{PlayState, extras};
use crate::shared::browser::address;
use crate::shared::view::lazy::Lazy;
use crate::shared::view::{Button, CopyButton, Only};

#[component]
pub fn Sharing(state: PlayState) -> impl IntoView {
    let (play, has_more) = (state.play, RwSignal::new(false));
    view! {
        <section class="sharing" aria-labelledby="sharing-title">
            <h2 id="sharing-title">{SHARING}</h2>
            <CopyButton label=COPY_LINK hook="copy-link" text=move || address::shareable(&play.read().link_to_share().into()) />
            <CopyButton label=COPY_POSITION hook="copy-position" class="link" text=move || play.read().position().to_string() />
            <Button
                label=MORE_SHARING
                hook="more-sharing"
                class="link"
                expanded=has_more
                on_click=move || has_more.set(!has_more.get())
            />
            <Only when=has_more>
                <Lazy load=extras::sharing input=state />
            </Only>
        </section>
    }
}
