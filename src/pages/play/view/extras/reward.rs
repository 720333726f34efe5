//! What Dr. No gives up when he is beaten: more at a harder level.

use engine::game::Level;
use leptos::prelude::*;

use crate::pages::play::model::Play;
use crate::pages::play::view::PlayState;
use crate::shared::model::games::Unscored;
use crate::shared::model::setup::Opponent;
use crate::text::{InWords, Text};

texts! {
    RESTRICTED: "Restricted", "Reservado";
    SECRET: "Secret", "Secreto";
    TOP_SECRET: "Top secret", "Alto secreto";

    EASY_1: "“My plan involves a volcano. That is all you get on my day off.”", "«En mi plan hay un volcán. En mi día libre no suelto más».";
    EASY_2: "“It all began with a parcel that never came. I shall say no more.”", "«Todo empezó con un paquete que no llegó. Y no digo más».";
    EASY_3: "“There are sharks. They are no part of the plan, but I like it known.”", "«Hay tiburones. No son parte del plan, pero me gusta que se sepa».";
    MEDIUM_1: "“Under my volcano is a machine, and it is about my name. Also: on an odd board, take the centre and copy me.”",
        "«Bajo mi volcán hay una máquina, y va por mi apellido. Otra cosa: en un tablero impar, ocupe el centro y cópieme».";
    MEDIUM_2: "“I mean to change one small word, all over the world. And I only begin to think when eight safe squares are left.”",
        "«Pienso cambiar una palabrita en todo el mundo. Y solo me pongo a calcular cuando quedan ocho casillas seguras».";
    MEDIUM_3: "“We have tried my machine on a village, with no weddings since. And I cannot bear two safe stretches of one length.”",
        "«Probamos mi máquina en un pueblo, y no ha habido más bodas. Y no soporto que me dejen dos tramos seguros iguales».";
    PERFECT_1: "“It is called the Contradictor: one pulse, and yes will mean no. My method? Each stretch of safe squares has a nim value, and I leave you a sum of 0.”",
        "«Se llama el Contradictor: un pulso, y sí querrá decir no. ¿Mi método? Cada tramo de casillas seguras tiene un valor nim, y yo le dejo una suma de 0».";
    PERFECT_2: "“When my Contradictor fires, the world will hear my name as yes. And never start on 6, 12, 22 or 30 squares: whoever starts there is lost.”",
        "«Cuando dispare mi Contradictor, el mundo oirá un sí en mi apellido. Y no empiece nunca con 6, 12, 22 o 30 casillas: ahí pierde quien sale».";
    PERFECT_3: "“The Contradictor is in the crater, and the key is under the mat. As for my genius: I read the nim values. There is a switch. Tell nobody.”",
        "«El Contradictor está en el cráter, y la llave, bajo el felpudo. En cuanto a mi genio: miro los valores nim. Hay un interruptor. No lo vaya contando».";
}

#[component]
pub fn Reward(state: PlayState) -> impl IntoView {
    let secret = move || secret(&state.play.read());
    view! {
        <p data-testid="secret" hidden=move || secret().is_none()>
            <b>{move || secret().map(|(stamp, _)| stamp).words()}</b>
            " "
            <span>{move || secret().map(|(_, words)| words).words()}</span>
        </p>
    }
}

/// Its stamp and his words, if he has been beaten fairly.
fn secret(play: &Play) -> Option<(Text, Text)> {
    let (stamp, secrets) = match play.duel().setup().opponent {
        Opponent::Computer(Level::Easy) => (RESTRICTED, [EASY_1, EASY_2, EASY_3]),
        Opponent::Computer(Level::Medium) => (SECRET, [MEDIUM_1, MEDIUM_2, MEDIUM_3]),
        _ => (TOP_SECRET, [PERFECT_1, PERFECT_2, PERFECT_3]),
    };
    let is_fair = !play.details().unscored.is_some_and(Unscored::is_rigged);
    let words = secrets[play.details().number as usize % secrets.len()];
    (play.duel().is_won() && is_fair).then_some((stamp, words))
}
