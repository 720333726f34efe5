//! After a loss to Dr. No: why, and the two ways on.

use leptos::prelude::*;

use crate::pages::play::model::Play;
use crate::pages::play::view::PlayState;
use crate::shared::view::training::WhyLost;
use crate::shared::view::{Button, Link};

texts! {
    PLAY_FROM_SLIP: "Play on from there", "Seguir desde ahí";
    OTHER_SIDE: "Take the other side", "Jugar con el otro lado";
    TRAIN: "Learn it in a mission", "Apréndelo en una misión";
}

#[component]
pub fn Lost(state: PlayState) -> impl IntoView {
    let play = state.play;
    let loss = Memo::new(move |_| Some((play.read().loss()?, play.read().duel().game().rules())));
    move || {
        let (loss, rules) = loss.get()?;
        let label = if loss.slip().is_some() { PLAY_FROM_SLIP } else { OTHER_SIDE };
        let taught = loss.clone();
        Some(view! {
            <WhyLost loss rules>
                <div class="next-steps no-print">
                    <Button label hook="play-from-slip" class="primary" on_click=state.action(Play::play_from_slip) />
                    <Link to=move || taught.training(play.read().link()) hook="train">{TRAIN}</Link>
                </div>
            </WhyLost>
        })
    }
}
