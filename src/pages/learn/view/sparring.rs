//! A small game against Dr. No.

use engine::game::MirrorStep;
use leptos::prelude::*;

use super::state::Part;
use crate::platform::time;
use crate::shared::model::duel::Duel;
use crate::shared::model::games::link::Overlay;
use crate::shared::model::picture::Picture;
use crate::shared::text::common::UNDO;
use crate::shared::text::duel::guidance;
use crate::shared::view::training::text::START_AGAIN;
use crate::shared::view::{Button, DuelBoard, DuelStatus, NimSum, Only, Pointing, Readout};

#[component]
pub fn Sparring(
    part: Part<Duel>,
    #[prop(optional)] overlay: Overlay,
    /// Whether the mirror strategy's move is marked and told.
    #[prop(optional)]
    guided: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (duel, pointing) = (part.value, Pointing::default());
    let shows_values = overlay != Overlay::Off;
    let runs = move || duel.read().analysis().runs.clone();
    let guide = move || {
        let duel = duel.read();
        let is_wanted = guided && !duel.is_over() && !duel.is_opponents_turn();
        is_wanted.then(|| MirrorStep::of(duel.position(), duel.game().rules()))
    };
    let picture = move || {
        Picture::of_duel(&duel.read(), overlay)
            .advising(guide().flatten().and_then(MirrorStep::square))
    };
    view! {
        <div class="commentary">
            <DuelStatus duel hook="figure-status" story=move || guide().map(guidance) />
        </div>
        <DuelBoard
            duel
            picture
            pointing
            hook="figure"
            on_pick=Callback::new(move |square| part.update(|duel| _ = duel.pick(square)))
            on_reply=Callback::new(move |()| part.update(|duel| duel.reply(time::random_seed())))
        />
        {shows_values.then(|| view! { <Readout duel overlay pointing /> })}
        <div class="row no-print">
            <TakeBack
                can_undo=move || duel.read().can_undo()
                on_undo=move || part.update(Duel::undo)
                on_restart=move || part.update(Duel::restart)
            />
            {children.map(|children| children())}
        </div>
        <Only when=move || shows_values && !runs().is_empty()>
            <NimSum runs pointing explains=true hook="figure-run" />
        </Only>
    }
}

#[component]
pub fn TakeBack(
    #[prop(into)] can_undo: Signal<bool>,
    #[prop(into)] on_undo: Callback<()>,
    #[prop(into)] on_restart: Callback<()>,
) -> impl IntoView {
    view! {
        <Button label=UNDO hook="figure-undo" disabled=move || !can_undo.get() on_click=on_undo />
        <Button label=START_AGAIN hook="again" on_click=on_restart />
    }
}
